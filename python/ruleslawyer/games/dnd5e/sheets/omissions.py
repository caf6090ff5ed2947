"""What a creature's answers leave out, apart from what is found while its features run."""

import re
from collections.abc import Iterator, Mapping

from ruleslawyer.games.dnd5e.features import Held, Unfinished
from ruleslawyer.games.dnd5e.postfix.tree import Variable
from ruleslawyer.games.dnd5e.schemas.creature import Attack
from ruleslawyer.games.dnd5e.sheets.circumstances import attribute_key
from ruleslawyer.games.dnd5e.sheets.formulas import Explained
from ruleslawyer.games.dnd5e.sheets.parties import Party, formulas_of
from ruleslawyer.games.dnd5e.sheets.running import Rule, rules_of, unfinished
from ruleslawyer.games.dnd5e.sheets.world import OwnAttributes, World
from ruleslawyer.games.dnd5e.tables import LANGUAGE
from ruleslawyer.model.condition import Worded, negation
from ruleslawyer.model.preparation import Fault
from ruleslawyer.model.source import Carrier, Source


def prose(party: Party) -> Iterator[Fault]:
    """Nothing tells what prose would change, so every answer reports it."""
    for held in party.features:
        if not held.feature.subfeatures:
            yield Fault(party.source_of(held), "it is only prose")
        if held.feature.written.omits:
            yield Fault(party.source_of(held), f"it leaves out: {held.feature.written.omits}")


def gaps(party: Party, attacks: Mapping[str, Attack]) -> Iterator[Fault]:
    """For the sheet. An answer that one of these could change finds it again when it runs the feature."""
    for slug, attack in attacks.items():
        if attack.omits:
            source, selectors = Source(Carrier(attack.name, is_stored=True), "attack"), frozenset({f"attack:{slug}"})
            yield Fault(source, f"it leaves out: {attack.omits}", selectors=selectors)
    for held in party.features:
        selectors = frozenset({f"feature:{held.slug}"})
        for gap in dict.fromkeys(re.findall(r"\{\w+\}", held.text)):
            yield Fault(party.source_of(held), f"its text has {gap}, which is not given", selectors=selectors)
        for rule in rules_of(party, [held]):
            yield from (Fault(rule.source, reason, selectors=selectors) for reason in _reasons(rule))


def report_unsound_attributes(world: World, party: Party) -> None:
    """A formula in the file that fails spoils whatever reads it."""
    for name, (formula, is_given) in party.starts.items():
        gates = Explained(formula, OwnAttributes(world, party)).soundness if is_given and formula.nodes[1:] else []
        for _, sound in gates:
            assert isinstance(sound, Worded)
            world.report(party.source, sound.failing, negation(sound), frozenset({attribute_key(party.word, name)}))


def _reasons(rule: Rule) -> Iterator[str]:
    for outcome in rule.subfeature.outcomes:
        for part, what in ((outcome.effect, "effect"), (outcome.ends, "duration")):
            if isinstance(part, Unfinished):
                yield unfinished(part, what)
    for formula in formulas_of(rule.subfeature):
        unbound = [node for node in formula.nodes if isinstance(node, Variable) and _is_unbound(node.name, rule.held)]
        yield from (formula.at(node.token, LANGUAGE["failures"]["missing"]) for node in unbound[:1])


def _is_unbound(name: str, held: Held) -> bool:
    return name.startswith("V") and int(name[1:]) >= len(held.variables)
