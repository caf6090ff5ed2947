"""The answer to `packs list`, in a terminal."""

from itertools import groupby

from rich.columns import Columns
from rich.console import RenderableType
from rich.text import Text

from ruleslawyer.present.terminal import console, indented, sentence, show, words
from ruleslawyer.questions.packs import Packs


def print_packs(answer: Packs) -> None:
    parts: list[RenderableType] = []
    for source in answer.sources:
        own = [pack for pack in answer.packs if pack.source == source]
        count = sum(each.documents for each in own)
        held = "item or actor" if count == 1 else "items and actors"
        parts += [Text.assemble(words(source, "bold"), f"  {count:,} {held}")]
        for (package, version), group in groupby(own, key=lambda pack: (pack.package, pack.version)):
            members = list(group)
            cells = [
                Text.assemble((f"{each.documents:>6,} ", "dim"), words(each.name)) for each in members if each.documents
            ]
            empty = sum(not each.documents for each in members)
            cells += [Text(f"{'':>6} and {empty} with none", "dim")] * bool(empty)
            heading = f"{package.replace(':', ' ') or 'version'} {version}"
            parts += [indented(words(heading, "cyan"))] * bool(package or version)
            parts += [indented(Columns(cells, column_first=True))]
        parts.append("")
    if not answer.sources:
        parts.append(sentence("Only the starter content is loaded. `packs add PATH` or `packs download` adds more."))
    if answer.problems:
        parts += [Text("Could not be read", "bold yellow"), *(indented(words(each)) for each in answer.problems), ""]
    show(console(), *parts, *(words(note, "dim") for note in answer.notes))
