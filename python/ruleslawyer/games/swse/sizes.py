"""A character's size, and the modifiers that come with it."""

from collections.abc import Iterator, Sequence

from ruleslawyer.games.slugs import title
from ruleslawyer.games.swse.activation import bind
from ruleslawyer.games.swse.hero import Hero, Offer
from ruleslawyer.games.swse.holders import Holder, Rule
from ruleslawyer.games.swse.schemas.rules import SizeRule
from ruleslawyer.games.swse.tables import SIZES, TERMS
from ruleslawyer.model.condition import Condition, Worded, all_of, any_of
from ruleslawyer.model.expression import Constant, Given
from ruleslawyer.model.source import Carrier, Source
from ruleslawyer.model.values import from_json, is_number


def size_offers(hero: Hero) -> Iterator[Offer]:
    """The species' size counts unless a rule gives another, and of several rules the last."""
    own, rules = _species_size(hero), list(hero.rules_of(SizeRule))
    hero.size.initial = Given(own.fields.size_category, own.holder.carrier.arrival)
    tests = [all_of(hero.presence(rule.holder), bind(rule.fields.when, hero.view())) for rule in rules]
    for rule, applies in zip(rules, tests, strict=True):
        hero.size.write(Constant(rule.fields.size_category), guard=applies, source=rule.source)
    hero.options.measure("size", hero.size)
    for place, rule in enumerate([own, *rules]):
        later = [
            Worded(applies, f"{other.holder.carrier.name} sets the size instead", "")
            for other, applies in zip(rules[place:], tests[place:], strict=True)
        ]
        yield from _modifiers(hero, rule, later)


def _species_size(hero: Hero) -> Rule[SizeRule]:
    species, stated = hero.build.species, hero.build.character.size
    named = (name for name in (stated, species.size.lower(), *species.tags) if name in SIZES)
    size = next(named, None)
    if size is None:
        size = "medium"
        hero.note(
            f"{species.name} has no one size on record, so Medium is used. Say otherwise with `size` in the file."
        )
    arrival = (
        f"the file says that {hero.name} is {title(size)}" if stated else f"the {species.name} species is {title(size)}"
    )
    carrier = Carrier(f"{title(size)} size", arrival)
    return Rule(Holder(carrier, "size"), SizeRule.model_validate({"sizeCategory": size}), Source(carrier))


def _modifiers(hero: Hero, rule: Rule[SizeRule], later: Sequence[Condition]) -> Iterator[Offer]:
    def is_replaced(_: object) -> Condition:
        return any_of(*later)

    size, effects = rule.fields.size_category, rule.fields.effects
    unless = is_replaced if later else None
    yield Offer(rule, ("size",), text=title(size), unless=unless)
    for statistic, field in TERMS["size_effects"].items():
        stated = from_json(getattr(effects, field))
        value = stated if is_number(stated) else from_json(SIZES[size].get(statistic))
        # A trait called "Small Size" with a modifier of its own is this very bonus, written as another type of rule.
        is_restated = any(offer.rule.holder.slug == f"{size}-size" for offer in hero.offers.get(statistic, ()))
        if is_number(value) and value and not (is_restated and stated is None):
            kind = "base" if statistic == "carrying-multiplier" else "size"
            yield Offer(rule, (statistic,), value, kind, unless=unless)
