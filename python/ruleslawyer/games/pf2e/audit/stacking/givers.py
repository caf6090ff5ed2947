"""Everything that gives a modifier or dice of a slug: rules of items, and the game itself."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from ruleslawyer import resources
from ruleslawyer.games.pf2e.audit.documents import audit_table, stored
from ruleslawyer.games.pf2e.audit.fields import pattern, texts
from ruleslawyer.games.pf2e.audit.modifier_uses import GIVERS, given_slug
from ruleslawyer.games.pf2e.audit.survey import PathfinderSurvey
from ruleslawyer.games.pf2e.tables import ATTRIBUTES, core_rules
from ruleslawyer.model.survey import Piece


class Giver(NamedTuple):
    selectors: tuple[str, ...]
    is_dice: bool = False
    piece: Piece | None = None

    @property
    def name(self) -> str:
        return self.piece.name if self.piece else "the game"


def givers(survey: PathfinderSurvey) -> dict[str, list[Giver]]:
    """By slug, in which a `*` stands for any text."""
    found: dict[str, list[Giver]] = defaultdict(list)
    for slug, giver in _built_in():
        found[slug].append(giver)
    for rule in survey.with_key(*GIVERS):
        selectors = tuple(pattern(each, rule) for each in texts(rule.raw.get("selector")))
        found[given_slug(rule, survey.library.label)].append(Giver(selectors, rule.key == "DamageDice", rule.piece))
    for piece in survey.pieces:
        if piece.type == "armor":
            found[armor_slug(piece)].append(Giver(("ac",)))
    return dict(found)


def armor_slug(armor: Piece) -> str:
    """That of its bonus to AC."""
    base = stored(armor, "baseItem")
    return base if isinstance(base, str) and base else armor.slug


@cache
def _built_in() -> list[tuple[str, Giver]]:
    listed = audit_table("built_in_slugs") | dict.fromkeys(ATTRIBUTES, ("all", "damage", "hp"))
    found = [(slug, Giver(tuple(selectors))) for slug, selectors in listed.items()]
    for file in sorted((resources.KB / "pf2e/rules").glob("*.yaml")):
        for hook, rules in core_rules(file.stem).items():
            for raw in _giving_rules(rules):
                # The rules of a weapon's trait or rune take its slug, and aim at its damage.
                slug = raw.get("slug") or hook.rpartition(":")[2].replace("-N", "-*")
                selectors = texts(raw.get("selector")) or ["strike-damage" if ":" in hook else "*"]
                found.append((slug, Giver(tuple(selectors), raw["key"] == "DamageDice")))
    return found


def _giving_rules(data: Any) -> Iterator[dict[str, Any]]:
    if isinstance(data, dict) and data.get("key") in GIVERS:
        yield data
    elif isinstance(data, dict | list):
        for part in data.values() if isinstance(data, dict) else data:
            yield from _giving_rules(part)
