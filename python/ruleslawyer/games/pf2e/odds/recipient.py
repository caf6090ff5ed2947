"""A prepared creature as the recipient of a damage roll."""

from collections.abc import Iterator

from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.odds.damage_taken import Recipient
from ruleslawyer.games.pf2e.phrases import Phrasebook
from ruleslawyer.games.pf2e.predicates import bind
from ruleslawyer.games.pf2e.records import dig
from ruleslawyer.games.pf2e.statistics.defense_entries import Entry, Kind, kind_named
from ruleslawyer.games.pf2e.statistics.iwr import LISTS, defenses_of
from ruleslawyer.games.pf2e.statistics.modifier import RULES
from ruleslawyer.games.pf2e.statistics.roll import Roll
from ruleslawyer.games.pf2e.tables import table
from ruleslawyer.model.condition import Condition, all_of, any_of
from ruleslawyer.model.expression import ZERO, Choose, Constant, Expression, truth_of
from ruleslawyer.model.operators import GREATEST
from ruleslawyer.model.options import Has, Layer, Scope, View
from ruleslawyer.model.statistic import Gate


def recipient_of(damage: Roll, target: Creature | None, *, is_healing: bool = False) -> Recipient:
    dealer, item = damage.creature, damage.item
    layers = [
        Layer(damage.own),
        Layer(damage.shared),
        Layer(damage.own, "origin:", "self:"),
    ]
    # Damage that nobody deals is set up as a roll of its recipient.
    layers += [Layer(dealer.options.everywhere, "origin:", "self:")] * (dealer is not target)
    layers += [Layer(item.scope, "item:")] if item else []
    layers += target.options.layers() if target else []
    phrases = Phrasebook(target.name if target else "the target", item.name if item else "")
    # What the question supposes of the dealer itself is not so of the target.
    supposed = Scope({o: truth for o, truth in dealer.options.supposed.flags.items() if not o.startswith("self:")})
    view = View(tuple(layers), phrases, (supposed,))
    if target is None:
        return Recipient((), view)
    own, barring = target.options.view(), list(_barring(damage, target, is_healing))
    if is_healing:
        for name, predicate in table("iwr")["unhealed"].items():
            kind = Kind(name, f"{name} healing", ({"or": [f"damage:type:{name}", f"item:trait:{name}"]},))
            barring.append(Entry("unaffected", kind, RULES, gates=[Gate("predicate-failed", bind(predicate, own))]))
        return Recipient(barring, view)
    unaffected = [
        Entry("unaffected", kind_named(name), RULES, gates=[Gate("predicate-failed", bind(predicate, own))])
        for name, predicate in table("iwr")["unaffected"].items()
    ]
    defenses = [*barring, *unaffected, *(entry for kind in LISTS for entry, _ in defenses_of(target, kind))]
    # A creature keeps its Hardness in an object, a hazard as a bare number.
    hardness = GREATEST(ZERO, *(target.data.read(f"system.attributes.hardness{end}") for end in ("", ".value")))
    return Recipient(defenses, view, hardness, _halves_hardness(damage, view))


def bars_all_of(roll: Roll, immunity: str, *, is_healing: bool = False) -> bool:
    """Whether an immunity to effects with some trait leaves nothing of such a roll."""
    known = table("iwr")
    if "strike-damage" in roll.domains or "strike-attack-roll" in roll.domains:
        return immunity in known["whole_strikes"]
    return is_healing or immunity not in known["parts_of_effects"]


def _barring(damage: Roll, target: Creature, is_healing: bool) -> Iterator[Entry]:
    for entry, _ in defenses_of(target, "immunity"):
        trait = table("iwr")["whole_effects"].get(entry.against.name)
        if trait and bars_all_of(damage, entry.against.name, is_healing=is_healing):
            against = entry.against._replace(definition=({"or": [trait, f"item:trait:{trait}"]},))
            yield entry._replace(kind="no-effect", against=against)


def heals(spell: Roll, target: Creature) -> Condition:
    """A spell that can harm or heal, heals a creature that its type of damage leaves unaffected."""
    view, own = spell.view(), target.options.view()
    unaffected = table("iwr")["unaffected"].items()
    return any_of(*[all_of(Has(f"item:damage:type:{name}", view), bind(test, own)) for name, test in unaffected])


def materials_of(damage: Roll) -> Layer:
    """A weapon has its material as a property, and the attack of a stat block as a trait or from its weapon."""
    view, scope = damage.view(), Scope()
    for name in table("iwr")["materials"]:
        is_so = any_of(*[Has(f"item:{kind}:{name}", view) for kind in ("material", "trait", "damage:material")])
        scope.flags[f"damage:material:{name}"] = truth_of(is_so)
    return Layer(scope)


def _halves_hardness(damage: Roll, view: View) -> Expression:
    row, grade = table("iwr")["halves_hardness"], None
    if damage.item and dig(damage.item.record.document, "system.material.type") == row["material"]:
        grade = dig(damage.item.record.document, "system.material.grade")
    most = row["grades"].get(str(grade), row["grades"]["standard"])
    return Choose(Has(f"damage:material:{row['material']}", view.including(materials_of(damage))), Constant(most), ZERO)
