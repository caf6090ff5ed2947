"""What a character's file leaves open, so that a prerequisite that rests on it is a question."""

from collections.abc import Iterator, Sequence

from ruleslawyer.games.pf2e.builds.holdings import Held
from ruleslawyer.games.pf2e.builds.syllabus import Syllabus
from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.inventory.choices import flag_of, rules_of
from ruleslawyer.games.pf2e.tables import table
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.career import Gain


def missing_grants(creature: Creature, everything: Sequence[Held]) -> Iterator[Gain]:
    """An item may have gained a rule since the file was made, or be waiting for an answer."""
    removed = {sluggify(name) for name in creature.situation.without_items}
    for held in everything:
        for key, level, _ in held.profile.grants:
            if key.partition(":")[2] not in removed:
                yield Gain(key, level=max(level, held.holding.level), is_sure=False)


def unanswered(everything: Sequence[Held]) -> Iterator[tuple[Held, str]]:
    for held in everything:
        for _, raw in rules_of(held.item, "ChoiceSet"):
            if not raw.get("predicate") and (flag := flag_of(held.item, raw)) not in held.item.selections:
                yield held, flag


def possible_answers(everything: Sequence[Held], content: Syllabus) -> Iterator[Gain]:
    """Whatever an open choice of a subclass or from a list could give."""
    for held, flag in unanswered(everything):
        for choice in (each for each in held.profile.choices if each.flag == flag):
            tags = [each for each in choice.filter or () if isinstance(each, str) and each.startswith("item:tag:")]
            keys = [key for tag in tags for key in content.givers(f"has-tag:{tag.removeprefix('item:tag:')}")]
            keys += [grant.key for answer in choice.answers for grant in answer.grants]
            profiles = [content.profile(key) for key in keys if key in content]
            gains = [gain for answer in choice.answers for gain in answer.gains]
            gains += [gain for profile in profiles for gain in profile.gains]
            gains += [Gain(grant.key) for profile in profiles for grant in profile.grants]
            yield from (gain._replace(level=max(gain.level, held.holding.level), is_sure=False) for gain in gains)


def unsettled_names(creature: Creature, everything: Sequence[Held]) -> Iterator[str]:
    known = table("builds")
    if not creature.of_type("spell") and (creature.record.is_named or creature.of_type("spellcastingEntry")):
        yield from known["open_without_spells"]
    if not creature.of_type("deity"):
        yield from known["open_without_deity"]
    if not any(gain.name.startswith("subclass-tradition:") for held in everything for gain in held.profile.gains):
        yield "subclass-tradition:"
    if next(unanswered(everything), None):
        yield from known["open_without_choices"]
    if any(not held.is_known and held.item.type == "class" for held in everything):
        yield ""
