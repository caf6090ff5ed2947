"""The answer to `odds`, in a terminal."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import groupby

from rich.console import RenderableType
from rich.text import Text

from ruleslawyer.model.odds import CheckOdds, DamageOdds, Face
from ruleslawyer.model.values import signed
from ruleslawyer.present.terminal import console, footnotes, grid, indented, sentence, show, title, words
from ruleslawyer.questions.odds import Odds

_COLORS = ("bright_green", "green", "yellow", "red")
_EIGHTHS = " ▏▎▍▌▋▊▉"
_MOST_ROWS = 16
_LONGEST_BAR = 30
_ROOM_FOR_COLUMNS = 58


def print_odds(answer: Odds) -> None:
    screen = console()
    width = max(5, min(_LONGEST_BAR, screen.width - _ROOM_FOR_COLUMNS))
    parts: list[RenderableType] = [title(answer)]
    if check := answer.check:
        parts += [_matchup(answer, check), "", indented(_degrees(check, answer.damage, width))]
        changes = [
            f"{because}, here {_runs([face for face in check.faces if face.because == because])}."
            for because in dict.fromkeys(face.because for face in check.faces if face.because)
        ]
        parts += ["", *(indented(sentence(change, "dim")) for change in changes)] if changes else []
    if (damage := answer.damage) and answer.damage_roll:
        heading = Text.assemble(
            "Expected healing  " if damage.is_healing else "Expected damage  ",
            (_decimal(damage.expected), "bold green"),
            words(f"  from {answer.damage_roll.formula}", "dim"),
        )
        parts += ["", heading]
        parts += [sentence(f"the target’s defenses: {'; '.join(damage.defenses)}", "dim")] if damage.defenses else []
        parts += [sentence(bypassed, "dim") for bypassed in damage.bypassed]
        parts += ["", indented(_histogram(damage.distribution, width))]
    show(screen, *parts, *footnotes(answer))


def _matchup(answer: Odds, check: CheckOdds) -> Text:
    label = check.label if check.roller == answer.name else f"{check.roller}’s {check.label}"
    return Text.assemble(
        words(f"{label} "),
        (signed(check.modifier), "bold"),
        words(f" against {check.dc_label} "),
        (str(check.dc), "bold"),
        words(f", with {check.die}", "dim"),
    )


def _degrees(check: CheckOdds, damage: DamageOdds | None, width: int) -> RenderableType:
    table = grid("left", "right", "left", "left", *["right"] * bool(damage))
    for (name, chance), color in zip(check.degrees.items(), _COLORS, strict=True):
        naturals = _runs([face for face in check.faces if face.degree == name])
        mean = [Text(f"{_decimal(damage.by_degree[name])} damage" if chance else "", "dim")] if damage else []
        label = name.replace("-", " ").capitalize()
        table.add_row(label, Text(_percent(chance), "bold"), _bar(chance, width, color), Text(naturals, "dim"), *mean)
    return table


def _runs(faces: Sequence[Face]) -> str:
    runs = [[face.natural for _, face in run] for _, run in groupby(enumerate(faces), lambda f: f[1].natural - f[0])]
    return "on " + ", ".join(f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]) for run in runs) if runs else ""


def _histogram(distribution: Mapping[int, Fraction], width: int) -> RenderableType:
    """No damage has a row to itself. Other amounts share rows of equal span, unless they are few and far apart."""
    dealt = [amount for amount in distribution if amount]
    spans = [range(1)] if 0 in distribution else []
    if dealt:
        step = -(-(dealt[-1] - dealt[0] + 1) // _MOST_ROWS)
        even = [range(low, min(low + step, dealt[-1] + 1)) for low in range(dealt[0], dealt[-1] + 1, step)]
        spans += [range(amount, amount + 1) for amount in dealt] if 3 * len(dealt) <= 2 * len(even) else even
    chances = [sum((chance for amount, chance in distribution.items() if amount in span), Fraction()) for span in spans]
    table = grid("right", "right", "left", "right")
    table.add_row(*(Text(heading, "dim") for heading in ("Amount", "Chance", "", "At least")))
    for place, (span, chance) in enumerate(zip(spans, chances, strict=True)):
        label = f"{span[0]}–{span[-1]}" if len(span) > 1 else str(span[0])
        at_least = Text(_percent(sum(chances[place:], Fraction())), "dim")
        table.add_row(label, _percent(chance), _bar(chance / max(chances), width, "cyan"), at_least)
    return table


def _bar(share: Fraction, width: int, color: str) -> Text:
    whole, eighths = divmod(round(share * width * 8), 8)
    return Text("█" * whole + _EIGHTHS[eighths].strip(), color)


def _percent(chance: Fraction) -> str:
    """Rounding never makes the possible look impossible, or the uncertain certain."""
    text = f"{float(chance):.1%}"
    return {"0.0%": "<0.1%", "100.0%": ">99.9%"}.get(text, text) if 0 < chance < 1 else text


def _decimal(number: Fraction) -> str:
    return f"{round(float(number), 2):.10g}"
