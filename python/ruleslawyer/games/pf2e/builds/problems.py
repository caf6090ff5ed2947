"""What is amiss in a character's file, apart from its feats and ranks."""

from collections.abc import Iterator

from ruleslawyer.games.pf2e.builds import slots
from ruleslawyer.games.pf2e.builds.doubts import unanswered
from ruleslawyer.games.pf2e.builds.reading import Reading
from ruleslawyer.games.pf2e.inventory.choices import goes_by
from ruleslawyer.games.pf2e.schemas.items import Feat, Origin
from ruleslawyer.games.pf2e.tables import ATTRIBUTES
from ruleslawyer.model.chronicle import Problem


def file_problems(reading: Reading) -> Iterator[Problem]:
    creature = reading.creature
    for held, flag in unanswered(reading.held):
        message = f"{held.item.name} has no answer to its choice `{flag}`"
        yield Problem("unspent-choice", "warning", message, held.holding.level, held.item.name)
    for held in reading.unplaced:
        message = f"{held.item.name} has no slot; the export does not say whether a variant rule or a feature gave it"
        yield Problem("unplaced-feat", "warning", message, held.holding.level, held.item.name)
    for held in reading.held:
        if held.profile.is_feat and not held.granter and not held.item.record.aspect(Feat).location:
            message = f"{held.item.name} takes no slot, and nothing in the file gives it"
            yield Problem("unplaced-feat", "warning", message, held.holding.level, held.item.name)
    key = reading.own_class.aspect(Origin).key_attribute
    allowed = {
        gain.name for held in reading.held for gain in held.profile.gains if gain.name.startswith("key-attribute:")
    }
    if key and key.chosen and allowed and f"key-attribute:{key.chosen}" not in allowed:
        severity = "warning" if any(held.item.type == "feat" for held, _ in unanswered(reading.held)) else "error"
        yield Problem(
            "key-attribute", severity, f"nothing makes {ATTRIBUTES[key.chosen]} a key attribute of the class", 1
        )
    ancestry = creature.roles.get("ancestry")
    for held in reading.held:
        if held.item.type == "heritage" and ancestry and held.profile.ancestry and not held.granter:
            if not goes_by(ancestry, held.profile.ancestry) and f"self:ancestry:{ancestry.slug}" in reading.syllabus:
                yield Problem("heritage", "error", f"{held.item.name} is no heritage of {ancestry.name}", 1)
        elif held.item.type in ("ancestry", "class") and not held.is_known:
            advice = creature.compendium.library.advice
            yield Problem(
                "unknown-item", "warning", f"{held.item.name} is in none of the loaded packs.{advice}".rstrip(".")
            )
    if slots.FREE_ARCHETYPE in reading.variants and slots.FREE_ARCHETYPE not in creature.situation.variants:
        yield Problem("variant", "note", "the file has free archetype feats, so that variant is taken to be on")
    yield from (Problem("unreadable-item", "note", f"left out: {each}") for each in reading.syllabus.problems)
