"""The answer to `overlaps`, in a terminal."""

import shlex
from collections.abc import Iterator, Sequence

from rich.table import Table
from rich.text import Text

from ruleslawyer.model.bonus import Bonus
from ruleslawyer.present.terminal import console, grid, indented, show, words
from ruleslawyer.present.text import counted
from ruleslawyer.questions.audit.overlaps import Crowd, Overlap, Overlaps

_MOST_CROWDS = 10
_MOST_NAMED = 3
_LONGEST_NAME = 44
_OWN_LEVEL = "parent:level:"
# For the listed item against the heading's: the wording if it is the winner, and if it is not.
_OUTCOMES = {
    "wins": ("wins", "loses"),
    "wins-or-ties": ("wins or ties", "loses or ties"),
    "tie": ("ties", "ties"),
    "depends": ("depends", "depends"),
}


def print_overlaps(answer: Overlaps, *, replay: bool = False, packs: Sequence[str] = ()) -> None:
    """`packs` are those that the command was given, which a replay needs too."""
    screen = console()
    if answer.crowds:
        show(screen, Text("Where the most items compete", "bold"), indented(_crowds(answer.crowds)), "")
    groups: dict[tuple[str, Bonus], list[Overlap]] = {}
    for pair in answer.pairs:
        groups.setdefault((pair.items[0], pair.bonuses[0]), []).append(pair)
    # Plain lines and not a table, whose layout would take longer than the answer where there are thousands.
    for pairs in groups.values():
        screen.print(Text("\n").join([*_group(pairs, replay, packs), Text()]), soft_wrap=True)
    summary = f"{counted(len(answer.pairs), 'pair')}." if answer.pairs else "Nothing overlaps."
    if not answer.complete:
        summary += " There are more: name an item, use --type or --statistic, or give --limit 0."
    show(screen, words(summary), *(words(note, "italic") for note in answer.notes))


def _crowds(crowds: Sequence[Crowd]) -> Table:
    table = grid("right", "left")
    for crowd in crowds[:_MOST_CROWDS]:
        table.add_row(f"{crowd.items:,}", words(f"{crowd.type} {crowd.sign} to {crowd.statistic}"))
    return table


def _group(pairs: Sequence[Overlap], replay: bool, packs: Sequence[str]) -> Iterator[Text]:
    name, own = _title(pairs[0].items[0], pairs[0].bonuses[0]), pairs[0].bonuses[0]
    yield Text.assemble(words(name, "bold"), words(f": {own.bid}{', at times' * own.is_conditional}"))
    rows = [(_title(p.items[1], p.bonuses[1]), p.bonuses[1].bid.amount, _outcome(p)) for p in pairs]
    widths = [min(max(map(len, column)), _LONGEST_NAME) for column in zip(*rows, strict=True)]
    for pair, row in zip(pairs, rows, strict=True):
        item, amount, outcome = (cell.ljust(width) for cell, width in zip(row, widths, strict=True))
        when = _circumstances(pair.meeting.options)
        style = {1: "green", 0: "red", None: "yellow"}[pair.winning_side]
        cells = [words(f"  {item}  {amount}  "), words(outcome, style), words(f"  on {_some(pair.statistics)}")]
        yield Text.assemble(*cells, words(when, "dim"))
        if replay:
            statistic, flags, _, needs = pair.meeting.replay
            remark = f"  # FILE needs {'; '.join(needs)}" * bool(needs)
            arguments = [statistic, *flags, *(word for path in packs for word in ("--packs", path))]
            yield words(f"    ruleslawyer why FILE {shlex.join(arguments)}{remark}", "dim")


def _circumstances(options: Sequence[str]) -> str:
    """An item's own level is tested as an option, but nobody supplies it as one."""
    levels = [each.removeprefix(_OWN_LEVEL) for each in options if each.startswith(_OWN_LEVEL)]
    others = [each for each in options if not each.startswith(_OWN_LEVEL)]
    at = "".join(f", at an item level such as {level}" for level in levels[:1])
    return at + (f", with {_some(others)}" if others else "")


def _title(name: str, bonus: Bonus) -> str:
    return name if name == bonus.item else f"{name}, through {bonus.item}"


def _outcome(pair: Overlap) -> str:
    return _OUTCOMES[pair.outcome][pair.winning_side != 1]


def _some(names: Sequence[str]) -> str:
    rest = len(names) - _MOST_NAMED
    return ", ".join(names[:_MOST_NAMED]) + f" and {rest} more" if rest > 1 else ", ".join(names)
