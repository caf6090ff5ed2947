"""Each creature as the scene begins: what its card says of it, and how it stands."""

from typing import Annotated, Any, Literal

from pydantic import Field

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.games.p2v.combatant import CONDITIONS
from ruleslawyer.games.p2v.scenes.names import Conditions
from ruleslawyer.games.p2v.schemas.card import Card
from ruleslawyer.games.p2v.tables import LEVELS, SIZES, SKILLS, TABLES
from ruleslawyer.games.scenes.events import Count, Who
from ruleslawyer.games.scenes.file import SceneFile
from ruleslawyer.games.schema import OwnSchema
from ruleslawyer.model.scene import State, Term


class SceneFields(OwnSchema):
    persistent_damage: Literal["roll", "shrink"] = "roll"
    first_player: Literal["rotate", "last-to-act"] = "rotate"


class CreatureFields(OwnSchema):
    hp: Count | None = None
    temp_hp: Count = 0
    with_items: Conditions = Field((), alias="with")
    hero_points: Annotated[int, Field(ge=0, le=3)] = 0
    commander: Who | None = None
    group: str = ""


def scene_state(fields: Any, file: SceneFile) -> State:
    for who, entry in fields.creatures.items():
        if entry.commander and fields.creatures[entry.commander].commander:
            raise file.error(["creatures", who, "commander"], f"{entry.commander} is a minion, and commands nobody")
    sides = dict.fromkeys(entry.side for entry in fields.creatures.values() if entry.side)
    return {
        ("setting", "persistent-damage"): fields.persistent_damage,
        ("setting", "first-player"): fields.first_player,
        **{("seat", side): seat for seat, side in enumerate(sides)},
        **{("skill", skill): None for skill in SKILLS},
        **{("status", status): None for status in TABLES["statuses"]},
        **{("is_defined", slug): None for slug in CONDITIONS},
        **{("brings", slug, each): None for slug, rule in CONDITIONS.items() for each in rule.get("imposes", ())},
        **{("loses_mode", slug, each): None for slug, rule in CONDITIONS.items() for each in rule.get("loses", ())},
    }


def creature_state(who: str, fields: Any, card: Card) -> State:
    if card.hp < 1:
        raise RulesLawyerError(f"{card.name} needs at least 1 HP to play, and its card has {card.hp}")
    if fields.hp is not None and fields.hp > card.hp:
        raise RulesLawyerError(f"its `hp` is {fields.hp}, but {card.name} has at most {card.hp}")
    extras = (len(fields.upgrades) + fields.hero_points) * LEVELS.get(card.level, {}).get("upgrade", 0)
    values: dict[str, Term | None] = {
        "creature": None,
        "level": card.level,
        "points": card.points + extras,
        "size": SIZES[card.size]["rank"],
        "space": SIZES[card.size]["space"],
        "speed": card.speed,
        "hp": card.hp if fields.hp is None else fields.hp,
        "max_hp": card.hp,
        "temp_hp": fields.temp_hp,
        "hero_points": fields.hero_points,
        **{name: getattr(fields, name) for name in ("side", "commander", "group") if getattr(fields, name)},
    }
    listed = {
        "trait": card.traits,
        "trained": card.skills,
        "mode": card.modes,
        "card_mode": card.modes,
        "starts_with": fields.with_items,
        "immune_to": [*card.immune, *(TABLES["conditions"] if "all-conditions" in card.immune else ())],
    }
    return {
        **{(name, who): value for name, value in values.items()},
        **{(name, who, each): None for name, several in listed.items() for each in several},
    }
