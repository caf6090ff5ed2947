"""Turns a roll in which modifiers meet into the arguments of a `why` that shows it."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from ruleslawyer.games.pf2e.audit.documents import audit_table, stored
from ruleslawyer.games.pf2e.audit.fields import pattern
from ruleslawyer.games.pf2e.audit.stacking.choices import answers, flagged_choices, typed
from ruleslawyer.games.pf2e.audit.stacking.flats import Flat, Ground
from ruleslawyer.games.pf2e.audit.stacking.rolls import sample_roll
from ruleslawyer.games.pf2e.audit.survey import PathfinderSurvey
from ruleslawyer.games.pf2e.catalogue import GAME, PHYSICAL_TYPES
from ruleslawyer.games.pf2e.slugs import effect_slug
from ruleslawyer.games.pf2e.tables import table
from ruleslawyer.model.bonus import IN_NO_PACK, Replay
from ruleslawyer.model.survey import Piece, SurveyedRule

_READ = re.compile(r"@([a-z][\w.-]*\w)|\{(actor|item|rule)\|([^{}]*)\}")
_CONDITION = re.compile(r"(actor|target)\.conditions\.([\w-]+)\.value")
_HIGHEST_LEVEL = 20
_FIELDS = ("selector", "value", "predicate", "damageType")


def staged(survey: PathfinderSurvey, flats: Sequence[Flat], ground: Ground, options: Sequence[str]) -> Replay:
    """`options` are all that is present of what the modifiers' predicates test."""
    pieces = list(dict.fromkeys(flat.piece for flat in flats))
    owner, roll = pieces[0].owner, sample_roll(survey, ground, pieces, options)
    flags, needs = [("--with", name) for name in roll.added], list(roll.needs)
    flags += [("--with", name) for flat in flats for name in flat.props]
    for piece in pieces:
        if not owner:
            picked = {flag: each for flat in flats if flat.piece is piece for flag, each in flat.picked.items()}
            given = {
                flag: _answer(sets, picked.get(flag), options, roll.tool) for flag, sets in _choices(piece).items()
            }
            flags += [("--with", _handle(survey, piece))]
            flags += [("--choose", f"{piece.slug}:{flag}={answer}") for flag, answer in given.items() if answer]
            needs += [f"an answer to `{flag}` of {piece.name}" for flag, answer in given.items() if not answer]
        elif piece.type in PHYSICAL_TYPES:
            flags += [("--equip", piece.name), ("--invest", piece.name)]
    for path in dict.fromkeys(path for flat in flats for path in _paths_read(flat.source)):
        if condition := _CONDITION.fullmatch(path):
            flags += [("--with" if condition[1] == "actor" else "--target-with", condition[2])]
        elif not (owner or re.fullmatch("|".join(audit_table("reach")["always_there"]), path)):
            needs.append(f"a value for `{path}`")
    if not owner and any(map(_starts_below_zero, flats)) and "self:level" not in str([f.predicate for f in flats]):
        flags += [("--at-level", str(_HIGHEST_LEVEL))]
    needs += [f"a roll that already deals {kind} damage" for kind in dict.fromkeys(map(_damage_needed, flats)) if kind]
    tested = dict.fromkeys(option for flat in flats for option in _tested(flat.predicate))
    flags += [("--option", option) for option in options]
    flags += [("--no-option", option) for option in tested if option not in options]
    needs += [f"the option `{option}`, as a choice fills it in" for option in options if "*" in option and not needs]
    file = (owner.name if owner.package else owner.file) if owner else ""
    return Replay(roll.statistic, tuple(word for flag in dict.fromkeys(flags) for word in flag), file, tuple(needs))


def _starts_below_zero(flat: Flat) -> bool:
    """A bonus that subtracts from the level may be a penalty, or nothing, at a low one."""
    value = str(flat.source.raw.get("value"))
    return flat.bid.sign == "bonus" and not flat.bid.least and "@actor.level" in value and "-" in value


def _damage_needed(flat: Flat) -> str:
    """Only an untyped bonus can bring a new kind of damage into a roll."""
    kinds = [kind for field in ("damageCategory", "damageType") if isinstance(kind := flat.source.raw.get(field), str)]
    is_free = (flat.bid.type, flat.bid.sign) == ("untyped", "bonus")
    return "" if is_free else " ".join(pattern(kind, flat.source) for kind in kinds)


def _paths_read(rule: SurveyedRule) -> list[str]:
    text = str([rule.raw.get(field) for field in _FIELDS])
    return [formula or f"{root}.{path}" for formula, root, path in _READ.findall(text)]


def _tested(statement: Any) -> Iterator[str]:
    if isinstance(statement, str):
        yield statement
    elif isinstance(statement, list):
        for part in statement:
            yield from _tested(part)
    elif isinstance(statement, dict):
        for operator, operand in statement.items():
            if operator == "eq" and not isinstance(operand[1], str):
                yield f"{operand[0]}:{operand[1]}"
            elif operator not in ("eq", "gt", "gte", "lt", "lte"):
                yield from _tested(operand)


def _handle(survey: PathfinderSurvey, piece: Piece) -> str:
    """The slug, where `--with` can take it for nothing else."""
    if piece.source == IN_NO_PACK:
        return piece.file
    if survey.shared(_name_counts)[piece.slug] == 1 and piece.type != "spell":
        return piece.slug
    return f"Compendium.{piece.package.partition(':')[2] or GAME}.{piece.pack or 'items'}.Item.{piece.id or piece.name}"


def _name_counts(survey: PathfinderSurvey) -> Counter[str]:
    counts = Counter(piece.slug for piece in survey.items)
    counts.update(short for p in survey.items if p.type == "effect" and (short := effect_slug(p.slug)) != p.slug)
    return counts


def _choices(piece: Piece) -> dict[str, list[SurveyedRule]]:
    """An item's rules are off until all of these are answered."""
    found: dict[str, list[SurveyedRule]] = {}
    for flag, choice in flagged_choices(piece):
        found.setdefault(flag, []).append(choice)
    return found


def _answer(choices: Sequence[SurveyedRule], picked: Any, options: Sequence[str], tool: str) -> str:
    """Lists that share a flag are answered together."""
    if picked is not None and len(choices) == 1:
        return typed(picked)
    parts = [_one_answer(choice, options, tool) for choice in choices]
    return ",".join(dict.fromkeys(parts)) if all(parts) else ""


def _one_answer(choice: SurveyedRule, options: Sequence[str], tool: str) -> str:
    source, prefix = choice.raw.get("choices"), pattern(str(choice.raw.get("rollOption")), choice)
    if offered := answers(choice):
        return typed(next((answer for answer in offered if f"{prefix}:{answer}" in options), offered[0]))
    if isinstance(source, dict) and any(map(source.get, ("ownedItems", "attacks", "unarmedAttacks"))):
        return tool if "weapon" in str(source.get("types", "weapon")) else ""
    described = table("choices")["described"].get(str(source.get("config") if isinstance(source, dict) else source))
    return str(described[1]) if described else ""


def worn_slot(piece: Piece) -> str:
    """What only one item can fill at a time, if this fills any."""
    usage, traits = stored(piece, "usage.value"), stored(piece, "traits.value")
    if piece.type in (*table("items")["only_one"], "armor", "shield"):
        return piece.type
    if piece.type == "effect" and (
        piece.slug.startswith("stance-") or (isinstance(traits, list) and "stance" in traits)
    ):
        return "stance"
    return usage if isinstance(usage, str) and usage.startswith("worn") and usage != "worn" else ""
