"""The layout of a command's `--help`, which sets its own flags apart from those that it shares."""

import click


class SituationOption(click.Option):
    """One of the flags that describe a situation."""


class Sectioned(click.Command):
    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        sections: dict[str, list[tuple[str, str]]] = {"Options": [], "The situation": []}
        for parameter in self.get_params(ctx):
            if isinstance(parameter, click.Option) and (row := parameter.get_help_record(ctx)):
                sections["The situation" if isinstance(parameter, SituationOption) else "Options"].append(row)
        for heading, rows in sections.items():
            if rows:
                with formatter.section(heading):
                    formatter.write_dl(rows)
