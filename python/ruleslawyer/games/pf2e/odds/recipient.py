"""A prepared creature as the recipient of a damage roll."""

from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.odds.damage_taken import Recipient
from ruleslawyer.games.pf2e.phrases import Phrasebook
from ruleslawyer.games.pf2e.predicates import bind
from ruleslawyer.games.pf2e.records import dig
from ruleslawyer.games.pf2e.statistics.defense_entries import Entry, kind_named
from ruleslawyer.games.pf2e.statistics.iwr import LISTS, defenses_of
from ruleslawyer.games.pf2e.statistics.modifier import RULES
from ruleslawyer.games.pf2e.statistics.roll import Roll
from ruleslawyer.games.pf2e.tables import table
from ruleslawyer.model.condition import Condition, all_of, any_of
from ruleslawyer.model.expression import ZERO, Choose, Constant, Expression, truth_of
from ruleslawyer.model.operators import GREATEST
from ruleslawyer.model.options import Has, Layer, Scope, View
from ruleslawyer.model.statistic import Gate


def recipient_of(damage: Roll, target: Creature | None) -> Recipient:
    dealer, item = damage.creature, damage.item
    layers = [
        Layer(damage.own),
        Layer(damage.shared),
        *(Layer(s, "origin:", "self:") for s in (damage.own, dealer.options.everywhere)),
    ]
    layers += [Layer(item.scope, "item:")] if item else []
    layers += target.options.layers() if target else []
    phrases = Phrasebook(target.name if target else "the target", item.name if item else "")
    # What the question supposes of the dealer itself is not so of the target.
    supposed = Scope({o: truth for o, truth in dealer.options.supposed.flags.items() if not o.startswith("self:")})
    view = View(tuple(layers), phrases, (supposed,))
    if target is None:
        return Recipient((), view)
    own = target.options.view()
    unaffected = [
        Entry("unaffected", kind_named(name), RULES, gates=[Gate("predicate-failed", bind(predicate, own))])
        for name, predicate in table("iwr")["unaffected"].items()
    ]
    defenses = [*unaffected, *(entry for kind in LISTS for entry, _ in defenses_of(target, kind))]
    # A creature keeps its Hardness in an object, a hazard as a bare number.
    hardness = GREATEST(ZERO, *(target.data.read(f"system.attributes.hardness{end}") for end in ("", ".value")))
    return Recipient(defenses, view, hardness, _halves_hardness(damage, view))


def heals(spell: Roll, target: Creature) -> Condition:
    """A spell that can harm or heal, heals a creature that its type of damage leaves unaffected."""
    view, own = spell.view(), target.options.view()
    unaffected = table("iwr")["unaffected"].items()
    return any_of(*[all_of(Has(f"item:damage:type:{name}", view), bind(test, own)) for name, test in unaffected])


def materials_of(damage: Roll) -> Layer:
    """A weapon has its material as a property, and the attack of a stat block as a trait."""
    view, scope = damage.view(), Scope()
    for name in table("iwr")["materials"]:
        is_so = any_of(Has(f"item:material:{name}", view), Has(f"item:trait:{name}", view))
        scope.flags[f"damage:material:{name}"] = truth_of(is_so)
    return Layer(scope)


def _halves_hardness(damage: Roll, view: View) -> Expression:
    row, grade = table("iwr")["halves_hardness"], None
    if damage.item and dig(damage.item.record.document, "system.material.type") == row["material"]:
        grade = dig(damage.item.record.document, "system.material.grade")
    most = row["grades"].get(str(grade), row["grades"]["standard"])
    return Choose(Has(f"damage:material:{row['material']}", view.including(materials_of(damage))), Constant(most), ZERO)
