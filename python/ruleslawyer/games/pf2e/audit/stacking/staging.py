"""Turns a roll in which modifiers meet into the arguments of a `why` that shows it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from ruleslawyer.games.pf2e.audit.fields import pattern
from ruleslawyer.games.pf2e.audit.reach import known
from ruleslawyer.games.pf2e.audit.stacking.bringing import system_field
from ruleslawyer.games.pf2e.audit.stacking.choices import answers, choice_sets, typed
from ruleslawyer.games.pf2e.audit.stacking.flats import Flat, Ground
from ruleslawyer.games.pf2e.audit.survey import PathfinderSurvey
from ruleslawyer.games.pf2e.catalogue import GAME, PHYSICAL_TYPES
from ruleslawyer.games.pf2e.slugs import effect_slug
from ruleslawyer.games.pf2e.tables import table
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.bonus import Replay
from ruleslawyer.model.survey import Piece


def staged(survey: PathfinderSurvey, flats: Sequence[Flat], ground: Ground, options: Sequence[str]) -> Replay:
    """`options` are all that is present of what the modifiers' predicates test."""
    pieces = list(dict.fromkeys(flat.piece for flat in flats))
    owner = pieces[0].owner
    statistic, tool, needed = _roll(survey, ground, pieces)
    flags = [word for name in needed for word in ("--with", name)]
    for piece in pieces:
        if not owner:
            flags += ["--with", _handle(survey, piece)]
            picked = {flag: each for flat in flats if flat.piece is piece for flag, each in flat.picked.items()}
            flags += [word for answer in _answers(piece, picked, options, tool) for word in ("--choose", answer)]
        elif piece.type in PHYSICAL_TYPES:
            flags += ["--equip", piece.name, "--invest", piece.name]
    tested = dict.fromkeys(option for flat in flats for option in _tested(flat.predicate))
    flags += [word for option in options for word in ("--option", option)]
    flags += [word for option in tested if option not in options for word in ("--no-option", option)]
    return Replay(statistic, tuple(flags), (owner.name if owner.package else owner.file) if owner else "")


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
    if survey.shared(_name_counts)[piece.slug] == 1 and piece.type != "spell":
        return piece.slug
    return f"Compendium.{piece.package.partition(':')[2] or GAME}.{piece.pack or 'items'}.Item.{piece.id or piece.name}"


def _name_counts(survey: PathfinderSurvey) -> Counter[str]:
    counts = Counter(piece.slug for piece in survey.items)
    counts.update(short for p in survey.items if p.type == "effect" and (short := effect_slug(p.slug)) != p.slug)
    return counts


def _tools(survey: PathfinderSurvey) -> dict[str, Piece]:
    return {piece.slug: piece for piece in survey.items if piece.type == "weapon"}


def _answers(piece: Piece, picked: dict[str, Any], options: Sequence[str], tool: str) -> Iterator[str]:
    """An item's rules are off until its choices are made."""
    for flag, choice in choice_sets(piece).items():
        offered, source = answers(choice), choice.raw.get("choices")
        prefix = pattern(str(choice.raw.get("rollOption")), choice)
        fitting = [answer for answer in offered if f"{prefix}:{answer}" in options]
        if flag in picked or offered:
            yield f"{piece.slug}:{flag}={typed(picked[flag] if flag in picked else (fitting or offered)[0])}"
        elif isinstance(source, dict) and any(map(source.get, ("ownedItems", "attacks", "unarmedAttacks"))):
            yield f"{piece.slug}:{flag}={tool}"
        elif example := table("choices")["described"].get(
            str(source.get("config") if isinstance(source, dict) else source)
        ):
            yield f"{piece.slug}:{flag}={example[1]}"


def _roll(survey: PathfinderSurvey, ground: Ground, pieces: Sequence[Piece]) -> tuple[str, str, list[str]]:
    """The statistic, the weapon or spell that it is about, and the items to add for it."""
    parts, name = dict(ground.parts), ground.statistic
    wanted = parts.pop("weapon", "*")
    fits = (each for each in known()["weapons"] if all(each.get(part, value) == value for part, value in parts.items()))
    sample = next(fits, known()["weapons"][0])
    own = next((piece for piece in pieces if wanted in (piece.id, piece.slug)), None)
    needs_weapon = any("ownedItems" in str(choice.raw) for piece in pieces for choice in choice_sets(piece).values())
    usual = [] if sample.get("built_in") else [sample["slug"]]
    if name in ("attack", "damage"):
        if wanted == "*":
            return f"{name}:{sample['slug']}", sample["slug"], usual
        tool = sluggify(own.name) if own else wanted
        return f"{name}:{tool}", tool, [tool] * (not own and not pieces[0].owner and tool in survey.shared(_tools))
    if name in known()["spells"]:
        spell = own.slug if own else known()["spells"][name]
        return f"damage:{spell}", spell, [spell] * (not own)
    if name == "lore":
        name = f"{parts.get('topic', known()['lore'])}-lore"
    elif name.startswith("inline-") and own:
        name = f"{'dc' if name == 'inline-dc' else 'damage'}:{own.slug}"
    return name, sample["slug"], usual * needs_weapon


def worn_slot(piece: Piece) -> str:
    """What only one item can fill at a time, if this fills any."""
    usage, traits = system_field(piece, "usage.value"), system_field(piece, "traits.value")
    if piece.type in (*table("items")["only_one"], "armor", "shield"):
        return piece.type
    if piece.type == "effect" and (
        piece.slug.startswith("stance-") or (isinstance(traits, list) and "stance" in traits)
    ):
        return "stance"
    return usage if isinstance(usage, str) and usage.startswith("worn") and usage != "worn" else ""
