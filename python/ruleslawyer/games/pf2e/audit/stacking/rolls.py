"""Picks a roll that any character can be made to have, for a statistic on which modifiers meet."""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple

from ruleslawyer.games.pf2e.audit.documents import audit_table, stored
from ruleslawyer.games.pf2e.audit.reach import statistics
from ruleslawyer.games.pf2e.audit.stacking.choices import choice_sets
from ruleslawyer.games.pf2e.audit.stacking.flats import Ground
from ruleslawyer.games.pf2e.audit.survey import PathfinderSurvey
from ruleslawyer.games.slugs import sluggify, title
from ruleslawyer.model.survey import Piece


class SampleRoll(NamedTuple):
    statistic: str
    tool: str
    """The weapon or the spell that it is about, for a choice that asks for one."""
    added: Sequence[str] = ()
    """What `--with` has to add for it."""
    needs: Sequence[str] = ()


def sample_roll(
    survey: PathfinderSurvey, ground: Ground, pieces: Sequence[Piece], options: Sequence[str]
) -> SampleRoll:
    parts, name = dict(ground.parts), ground.statistic
    wanted = parts.pop("weapon", "*")
    own = next((each for each in pieces if wanted in (each.id, each.slug) or f"item:id:{each.id}" in options), None)
    if name in ("attack", "damage"):
        return _strike(survey, name, wanted, parts, own, bool(pieces[0].owner))
    if name in audit_table("reach")["spells"]:
        spell = own.slug if own and own.type == "spell" else audit_table("reach")["spells"][name]
        is_unknown = wanted not in ("*", own and own.id) or (own and own.type != "spell")
        return SampleRoll(
            f"damage:{spell}", spell, [spell] * (not own), ["the spell that it is about"] * bool(is_unknown)
        )
    tool = audit_table("reach")["weapons"][0]["slug"]
    added = [tool] * any("ownedItems" in str(choice.raw) for piece in pieces for choice in choice_sets(piece).values())
    if name == "lore":
        return SampleRoll(f"{parts.get('topic', audit_table('reach')['lore'])}-lore", tool, added)
    if name.startswith("inline-") and own:
        return SampleRoll(f"{'dc' if name == 'inline-dc' else 'damage'}:{own.slug}", tool, added)
    needs = [f"{name} with the {part} {value}" for part, value in parts.items()]
    if name.startswith("inline-") or ":elemental" in name or name not in statistics():
        needs.append(f"an ability that rolls {name}")
    return SampleRoll(name, tool, added, needs)


def _strike(
    survey: PathfinderSurvey, roll: str, wanted: str, parts: dict[str, str], own: Piece | None, is_on_actor: bool
) -> SampleRoll:
    about = [f"the {part} {value}" for part, value in parts.items()]
    if own:
        needs = [f"a Strike from {own.name}"] * (own.type not in ("weapon", "melee"))
        usage = ":thrown" * (parts.get("reach") == "ranged" and not _is_ranged(own))
        return SampleRoll(f"{roll}:{sluggify(own.name)}{usage}", sluggify(own.name), (), needs)
    if wanted != "*":
        weapon = wanted if wanted in survey.shared(_weapons) else _pasted_strike(wanted, parts)
        # A choice among a creature's weapons does not offer what a rule makes.
        return SampleRoll(f"{roll}:{wanted}", wanted * (weapon == wanted), [weapon] * (not is_on_actor))
    fitting = [
        each
        for each in audit_table("reach")["weapons"]
        if all(each.get(part) == value for part, value in parts.items())
    ]
    sample = (fitting or audit_table("reach")["weapons"])[0]
    needs = [] if fitting else [f"a Strike with {' and '.join(about)}"]
    item = "" if sample.get("built_in") else sample["slug"]
    return SampleRoll(f"{roll}:{sample['slug']}", item, [item] * bool(item), needs)


def _weapons(survey: PathfinderSurvey) -> dict[str, Piece]:
    return {key: piece for piece in survey.items if piece.type == "weapon" for key in (piece.slug, piece.id)}


def _is_ranged(weapon: Piece) -> bool:
    return isinstance(stored(weapon, "range"), int)


def can_be_rolled(survey: PathfinderSurvey, ground: Ground) -> bool:
    """A weapon that one selector names has to be of the kind that the other asks for."""
    parts = dict(ground.parts)
    weapon = survey.shared(_weapons).get(parts["weapon"]) if "weapon" in parts else None
    if weapon is None:
        return True
    is_thrown = "thrown" in str(stored(weapon, "traits.value"))
    allowed = {
        "reach": ["ranged"] if _is_ranged(weapon) else ["melee", *["ranged"] * is_thrown],
        "kind": ["unarmed" if stored(weapon, "category") == "unarmed" else "weapon"],
        "group": [str(stored(weapon, "group"))],
    }
    return all(parts[part] in values for part, values in allowed.items() if part in parts)


def _pasted_strike(slug: str, parts: dict[str, str]) -> str:
    """For jaws, claws and the like, which no item is."""
    rule: dict[str, Any] = {"key": "Strike", "slug": slug, "baseType": slug, "label": title(slug)}
    rule |= {"category": "simple"} if parts.get("kind") == "weapon" else {}
    rule |= {"range": {"increment": 30}} if parts.get("reach") == "ranged" else {}
    return json.dumps(rule | ({"group": parts["group"]} if "group" in parts else {}))
