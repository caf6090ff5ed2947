"""`schema`: the JSON Schema of each file format that is ours."""

import json

import click

from ruleslawyer.api.knowledge_base import file_schemas
from ruleslawyer.errors import RulesLawyerError, did_you_mean


@click.command()
@click.argument("name", required=False)
@click.option("--json", "as_json", is_flag=True, help="Print each schema on one line.")
def schema(name: str | None, as_json: bool) -> None:
    """Print the JSON Schema of one of our file formats.

    An editor can check files with it. Without NAME, all are printed.

    \b
    Example:
      ruleslawyer schema pf2e-character > character.schema.json
    """
    schemas = file_schemas()
    if name is not None and name not in schemas:
        hint = did_you_mean(name, schemas) or f" The formats are {', '.join(schemas)}."
        raise RulesLawyerError(f"there is no format called “{name}”.{hint}")
    printed = schemas[name] if name else {"format": 1, "schemas": schemas}
    click.echo(json.dumps(printed, indent=None if as_json else 2))
