"""The answer to `odds`, in a terminal."""

from collections.abc import Mapping
from fractions import Fraction

from rich.console import RenderableType
from rich.text import Text

from ruleslawyer.model.odds import CheckOdds, DamageOdds
from ruleslawyer.model.values import signed
from ruleslawyer.present import odds_wording as wording
from ruleslawyer.present.odds_wording import decimal, percent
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
        changes = wording.adjustments(check)
        parts += ["", *(indented(sentence(change, "dim")) for change in changes)] if changes else []
    if (damage := answer.damage) and answer.damage_roll:
        heading = Text.assemble(
            f"Expected {wording.dealt(damage)}  ",
            (decimal(damage.expected), "bold green"),
            words(f"  from {answer.damage_roll.formula}", "dim"),
        )
        parts += ["", heading]
        parts += [sentence(defense, "dim") for defense in wording.defenses(damage)]
        parts += ["", indented(_histogram(damage.distribution, width))]
    show(screen, *parts, *footnotes(answer))


def _matchup(answer: Odds, check: CheckOdds) -> Text:
    return Text.assemble(
        words(f"{wording.roll_label(answer, check)} "),
        (signed(check.modifier), "bold"),
        words(f" against {check.dc_label} "),
        (str(check.dc), "bold"),
        words(f", with {check.die}", "dim"),
    )


def _degrees(check: CheckOdds, damage: DamageOdds | None, width: int) -> RenderableType:
    table = grid("left", "right", "left", "left", *["right"] * bool(damage))
    for (name, chance), color in zip(check.degrees.items(), _COLORS, strict=True):
        if name in check.lacked:
            continue
        mean = [Text(f"{decimal(damage.by_degree[name])} damage" if chance else "", "dim")] if damage else []
        label, naturals = wording.degree_label(name), wording.naturals(check, name)
        table.add_row(label, Text(percent(chance), "bold"), _bar(chance, width, color), Text(naturals, "dim"), *mean)
    return table


def _histogram(distribution: Mapping[int, Fraction], width: int) -> RenderableType:
    bands = wording.bands(distribution, _MOST_ROWS)
    highest = max(band.chance for band in bands)
    table = grid("right", "right", "left", "right")
    table.add_row(*(Text(heading, "dim") for heading in ("Amount", "Chance", "", "At least")))
    for band in bands:
        bar = _bar(band.chance / highest, width, "cyan")
        table.add_row(band.label, percent(band.chance), bar, Text(percent(band.at_least), "dim"))
    return table


def _bar(share: Fraction, width: int, color: str) -> Text:
    whole, eighths = divmod(round(share * width * 8), 8)
    return Text("█" * whole + _EIGHTHS[eighths].strip(), color)
