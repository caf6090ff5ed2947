"""The words of an explanation, for the terminal and the pages alike."""

from collections.abc import Sequence

from ruleslawyer.model.source import RULEBOOK
from ruleslawyer.model.values import from_json, plain, signed
from ruleslawyer.questions.answers import Advice, Explanation, Figure, Modifier, Remedy
from ruleslawyer.questions.names import is_called

CAVEAT = "leaving out what is not evaluated, below"
SCOPE_OF_A_PROOF = "That leaves out rebuilding the creature, and gear or spells that no rule of it names."
_FEWEST_FOLDED = 3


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


def folded(modifiers: Sequence[Modifier]) -> list[list[Modifier]]:
    """The rows of what does not count. Several lines that look alike share one, in the place of the first."""
    alike: dict[tuple[str, str, str], list[Modifier]] = {}
    groups = [alike.setdefault((each.label, each.type, line_amount(each)), []) for each in modifiers]
    for modifier, group in zip(modifiers, groups, strict=True):
        group.append(modifier)
    return [
        group if len(group) >= _FEWEST_FOLDED else [modifier]
        for modifier, group in zip(modifiers, groups, strict=True)
        if len(group) < _FEWEST_FOLDED or modifier is group[0]
    ]


def folded_label(group: Sequence[Modifier]) -> str:
    return f"{group[0].label} ({len(group)} lines)" if group[1:] else group[0].label


def folded_reason(group: Sequence[Modifier]) -> str:
    """What the reasons have in common, or else the first."""
    first, *others = reasons = [modifier.because.text.split("; ") for modifier in group]
    if all(other == first for other in others):
        return group[0].because.text
    if shared := [clause for clause in first if all(clause in reason for reason in reasons)]:
        return f"{'; '.join(shared)}; {sum(reason != shared for reason in reasons)} of them need more"
    return f"{group[0].because.text}; the others have their own reasons"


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
