"""A replay in the terminal: the log, then the map and how everyone stands."""

from collections.abc import Collection, Iterator

from rich.console import Group, RenderableType
from rich.text import Text

from ruleslawyer.present.maps import marks_of, scene_map, styles_of
from ruleslawyer.present.scene_wording import plainly, rulebook_section, verdict_of
from ruleslawyer.present.terminal import console, grid, indented, reason_tree, sentence, show, words
from ruleslawyer.questions.scenes.answers import PlayedEvent, Replay

_STYLES = {"rulebook": "dim", "not-counted": "dim", "dice-seeded": "dim", "dice-unused": "yellow"}


def print_replay(replay: Replay, proofs: Collection[int] = ()) -> None:
    screen, width = console(), len(str(len(replay.events)))
    show(screen, *[_line(reason.text, "italic") for reason in replay.opening])
    for event in replay.events:
        row = grid("right", "left")
        row.add_row(Text(f"{event.number:>{width}}", "dim"), Group(*_entry(event, event.number in proofs)))
        show(screen, *[""] * (event.kind == "turn" and event.number > 1), row)
    show(screen, *_ending(replay))


def _entry(event: PlayedEvent, has_proof: bool) -> Iterator[RenderableType]:
    yield Text.assemble("↳ " * event.is_response, words(event.because.text, "bold" if event.legal else "bold red"))
    for reason in event.because.because:
        if has_proof:
            yield indented(reason_tree(reason, _STYLES))
        elif event.legal:
            yield indented(_line(reason.text, _STYLES.get(reason.code, "")))
        else:
            yield indented(Text.assemble(("Illegal: ", "red"), _line(reason.text), (rulebook_section(reason), "dim")))
            yield from (indented(indented(_line(each.text))) for each in reason.because if each.code != "rulebook")


def _line(text: str, style: str = "") -> Text:
    return words(plainly(text), style)


def _ending(replay: Replay) -> Iterator[RenderableType]:
    standing = replay.standing
    if standing.tokens:
        yield ""
        yield from scene_map(standing)
    marks, styles, table = marks_of(standing), styles_of(standing), grid("left", "left", "left")
    for name, summary in standing.summaries.items():
        table.add_row(*[words(marks.get(name, ""), styles.get(name, ""))] * bool(marks), words(name), words(summary))
    yield from ("", table)
    if replay.unevaluated:
        doubts = grid("right", "left", gap=1)
        for doubt in replay.unevaluated:
            doubts.add_row("•", _line(doubt))
        yield from ("", Text("Not evaluated", "bold yellow"), indented(doubts))
    yield from ("", sentence(f"{verdict_of(replay)}. `--proof N` opens one.", "dim"))
