"""What the actor adds to a saved roll: the rule behind each modifier, and the rules that the record lacks."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.damage import dice
from ruleslawyer.games.pf2e.damage.parts import DamageRoll
from ruleslawyer.games.pf2e.elements.modifiers import ModifierOffer
from ruleslawyer.games.pf2e.item import Item
from ruleslawyer.games.pf2e.paths import item_path
from ruleslawyer.games.pf2e.predicates import Predicate
from ruleslawyer.games.pf2e.rolls.schema import Entry
from ruleslawyer.games.pf2e.rolls.setting import TABLE, Setting, item_id, slug_of
from ruleslawyer.games.pf2e.rule import Rule
from ruleslawyer.games.pf2e.slugs import effect_slug
from ruleslawyer.games.pf2e.statistics.modifier import offered_modifiers
from ruleslawyer.games.pf2e.statistics.roll import Domain, Roll
from ruleslawyer.games.pf2e.statistics.totalling import STACKING, lines_by_modifier
from ruleslawyer.games.pf2e.subject import Actor
from ruleslawyer.model.condition import Condition, any_of
from ruleslawyer.model.expression import Given
from ruleslawyer.model.options import Has, Layer, View
from ruleslawyer.model.preparation import Preparation, Settled, Subject
from ruleslawyer.model.situation import Situation
from ruleslawyer.model.source import Source
from ruleslawyer.model.statistic import IRRELEVANT, Gate, Line, Statistic
from ruleslawyer.model.values import ABSENT
from ruleslawyer.solver.settling import Inquiry, settle

_LIKENESSES = (
    {"item", "slug", "predicate"},
    {"item", "slug"},
    {"item", "predicate"},
    {"slug"},
    {"item"},
    {"predicate"},
)


class _Keeping:
    """A subject that keeps the creature of its last pass."""

    def __init__(self, actor: Actor) -> None:
        self.actor = actor

    def prepare(self, situation: Situation, settled: Settled) -> Preparation:
        self.creature = self.actor.prepared(situation, settled)
        return self.creature.preparation


def prepare(subject: Subject, situation: Situation) -> Creature | None:
    if not isinstance(subject, Actor):
        return None
    keeping = _Keeping(subject)
    settle(Inquiry(keeping, situation, lambda _preparation, _program: None))
    return keeping.creature


class _RecordedRoll(DamageRoll):
    """The actor's rules meet the domains and the options of the record, and not those that it has today."""

    def __init__(self, creature: Creature, setting: Setting) -> None:
        context = setting.message.flags.context
        super().__init__(creature, map(Domain, context.domains))
        self.is_damage = context.type == "damage-roll"
        self._setting = setting

    def view(self, parent: Item | None = None, *extra: Layer) -> View:
        own = [Layer(parent.scope, "parent:")] if parent else []
        return self._setting.view(*extra, *own, parent=parent.name if parent else "")

    def test(self, predicate: Predicate, parent: Item | None = None, *extra: Layer) -> Condition:
        return Roll.test(self, predicate, parent, *extra)


def offers(creature: Creature, setting: Setting) -> tuple[Statistic, list[Line]]:
    """All that the actor's items offer the roll, and those of them that it lacks. The setting learns its sources."""
    flags, roll = setting.message.flags, _RecordedRoll(creature, setting)
    items = {_id(item): item for item in creature.items}
    if own := items.get(item_id(flags.item)):
        setting.item = own.name
        roll.roots = {**roll.roots, "spell" if own.type == "spell" else "weapon": partial(item_path, creature, own)}
    elif flags.item:
        gone = Given(ABSENT, "its value depends on an item that the actor no longer has")
        roll.roots = {**roll.roots, "weapon": lambda _: gone, "spell": lambda _: gone}
    rules = {offer.rule.source: offer.rule for offer, _ in roll.offered(ModifierOffer) if not offer.rule.is_built_in}
    modifiers = [each for each in offered_modifiers(roll) if each.source in rules]
    flats = {line: rules[line.source] for line in lines_by_modifier(roll, modifiers, pretested=True).values()}
    rolled = {
        Line(dice.slug_of(rule), rule.label, rule.source, gates=gates, text="damage dice"): rule
        for rule, gates in (dice.offered_dice(roll) if roll.is_damage else ())
        if not rule.is_built_in
    }
    for entry in (*(flags.modifiers or ()), *flags.dice):
        if item := items.get(item_id(entry.source)):
            setting.sources[id(entry)] = Source(item.source.carrier)
    unreached = _unmatched(flats, flags.modifiers or (), setting) | _unmatched(rolled, flags.dice, setting)
    if not (flags.dice or any(each.base for each in setting.message.rolls)):  # A spell's message lists no dice.
        unreached = {line: rule for line, rule in unreached.items() if line in flats}
    for line, rule in unreached.items():
        # The record is sure about a predicate, while an item may have been put away since.
        line.gates.sort(key=lambda gate: gate.verdict not in (IRRELEVANT, "predicate-failed"))
        line.gates[:0] = _had_it_then(rule.item, setting)
    return Statistic("roll", "the roll", "", STACKING, [*flats, *rolled]), list(unreached)


def _id(item: Item) -> str:
    return str(item.record.document.get("_id") or item.key)


def _unmatched(offered: dict[Line, Rule[Any]], entries: Sequence[Entry], setting: Setting) -> dict[Line, Rule[Any]]:
    """Pairs each entry with its rule, surest first. A slug may be translated, and an effect may have been renewed."""
    left, waiting = dict(offered), list(entries)
    for needed in _LIKENESSES:
        for entry in list(waiting):
            if line := next((each for each in left if needed <= _likeness(each, left[each], entry)), None):
                if "item" in needed or not entry.source:
                    setting.sources[id(entry)] = line.source
                del left[line]
                waiting = [each for each in waiting if each is not entry]
    return left


def _likeness(line: Line, rule: Rule[Any], entry: Entry) -> set[str]:
    alike = {
        "item": _id(rule.item) == item_id(entry.source),
        "slug": line.slug == slug_of(entry),
        "predicate": bool(entry.predicate) and rule.raw.get("predicate") == entry.predicate,
    }
    return {aspect for aspect, is_so in alike.items() if is_so}


def _had_it_then(item: Item, setting: Setting) -> list[Gate]:
    """An actor is saved later than its rolls. What it has gained since has nothing to do with them."""
    options = [
        each.format(slug=item.slug, short_slug=effect_slug(item.slug)) for each in TABLE["presence"].get(item.type, ())
    ]
    return [Gate(IRRELEVANT, any_of(*[Has(option, setting.view()) for option in options]))] if options else []
