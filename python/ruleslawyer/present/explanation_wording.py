"""The words of an explanation, for the terminal and the pages alike."""

from collections.abc import Sequence

from ruleslawyer.model.source import RULEBOOK
from ruleslawyer.model.values import from_json, plain, signed
from ruleslawyer.questions.answers import Advice, Explanation, Figure, Modifier, Remedy
from ruleslawyer.questions.names import is_called

CAVEAT = "leaving out what is not evaluated, below"
SCOPE_OF_A_PROOF = "That leaves out rebuilding the creature, and gear or spells that no rule of it names."


def full_label(name: str, figure: Figure) -> str:
    """A weapon's attack and its damage have one label, so each says which it is."""
    kind = name.partition(":")[0]
    if kind not in ("attack", "damage") or figure.label.lower().endswith(kind):
        return figure.label
    return f"{figure.label} {figure.details.get('kind', kind)}"


def averages(figure: Figure) -> str:
    doubled = f" {figure.doubled_on} {figure.critical_formula}, average {figure.critical_average}."
    return f"Average {figure.average}.{doubled if figure.doubled_on else ''}" if figure.formula else ""


def opened_lines(answer: Explanation, *, proofs: bool) -> list[Modifier]:
    """Those whose proofs were asked for."""
    about = answer.advice and answer.advice.about
    return [m for m in answer.modifiers if (is_called(m, answer.slug) or m.id == about if answer.slug else proofs)]


def line_amount(modifier: Modifier) -> str:
    if "dice" in modifier.details:
        return str(modifier.details["dice"])
    if modifier.value is None:
        return "?" if modifier.verdict == "broken-rule" else "•"
    return (plain if modifier.type == "base" else signed)(from_json(modifier.value))


def line_effect(modifier: Modifier) -> str:
    return modifier.text if modifier.text != modifier.label else ""


def line_source(modifier: Modifier) -> str:
    return "" if modifier.source in (modifier.label, RULEBOOK.name) else modifier.source


def dead_end(advice: Advice) -> str:
    """Why there is no remedy, if there is none."""
    if not advice.obstacle or advice.remedies:
        return ""
    lead = "Nothing can make it apply" if advice.is_complete else "No remedy was found, though there may be one"
    return f"{lead}: {advice.obstacle.text}"


def ways(advice: Advice) -> dict[str, Sequence[Remedy]]:
    """By heading."""
    headed = {"To make it apply": advice.remedies, "To lose it": advice.ways_to_lose}
    return {heading: remedies for heading, remedies in headed.items() if remedies}
