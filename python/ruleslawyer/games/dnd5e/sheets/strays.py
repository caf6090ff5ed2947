"""Words that no rule knows. A misspelt one would otherwise do nothing, in silence, so every answer reports them."""

from collections.abc import Iterator, Sequence

from ruleslawyer.errors import did_you_mean
from ruleslawyer.games.dnd5e.audit.tables import AUDIT, words_of
from ruleslawyer.games.dnd5e.conditions import CONDITIONS
from ruleslawyer.games.dnd5e.features import Subfeature
from ruleslawyer.games.dnd5e.postfix.tree import Noun, Word
from ruleslawyer.games.dnd5e.sheets.circumstances import TARGET, VOCABULARIES
from ruleslawyer.games.dnd5e.sheets.parties import Party, formulas_of
from ruleslawyer.games.dnd5e.sheets.running import rules_of
from ruleslawyer.games.dnd5e.sheets.values import SHEET
from ruleslawyer.games.dnd5e.sheets.world import CONDITION_OF, World
from ruleslawyer.games.dnd5e.tables import EFFECTS, LANGUAGE, NOUNS, kebab
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.preparation import Fault
from ruleslawyer.model.source import Carrier, Source

_FEW = 6
_DAMAGE_TYPES: list[str] = LANGUAGE["constants"]["damage-type"]
_DEFENSES = ["all", *_DAMAGE_TYPES, *(f"nonmagical-{each}" for each in _DAMAGE_TYPES)]


def stray_words(world: World) -> Iterator[Fault]:
    names = {sluggify(party.written.name) for party in (world.own, world.target)}
    for party in (world.own, world.target):
        file = Source(Carrier("the file" if party is world.own else "the target’s file", is_stored=True))
        yield from (Fault(file, reason) for reason in _in_the_file(party))
        for rule in rules_of(party, party.features):
            nouns = [noun for noun in _nouns(rule.subfeature) if noun not in NOUNS and sluggify(noun) not in names]
            reasons = [*_in_effects(rule.subfeature), *map(_as_a_name, dict.fromkeys(nouns))]
            yield from (Fault(rule.source, reason) for reason in reasons if reason)


def _unknown(word: str, what: str, known: Sequence[str]) -> list[str]:
    if kebab(word) in known:
        return []
    hint = did_you_mean(word, known) or f" There are {', '.join(known)}." * (len(known) <= _FEW)
    return [f"“{word}” is no {what} that the rules know.{hint}".removesuffix(".")]


def _in_the_file(party: Party) -> Iterator[str]:
    written = party.written
    for word in (*written.resistances, *written.immunities, *written.vulnerabilities):
        yield from _unknown(word, "damage type", _DEFENSES)
    for word in dict.fromkeys(part.type for attack in written.attacks for part in attack.damage):
        yield from _unknown(word, "damage type", _DAMAGE_TYPES)
    for word in written.condition_immunities:
        yield from _unknown(word, "condition", [*CONDITIONS, *map(kebab, CONDITION_OF)])
    for what, ranges in (("speed", written.speed), ("sense", written.senses)):
        yield from (reason for word in ranges for reason in _unknown(word, what, SHEET[f"{what}s"]))
    for name, known in VOCABULARIES.items():
        if isinstance(given := party.starts[name].formula.root, Word):
            yield from _unknown(given.text, f"value of {name}", known)


def _in_effects(subfeature: Subfeature) -> Iterator[str]:
    for effect in subfeature.effects:
        for place, kinds in AUDIT["effect_words"].get(effect.code, {}).items():
            if isinstance(word := effect.arguments[int(place)], str):
                yield from _unknown(word, " or ".join(kinds).replace("-", " "), words_of(kinds))


def _nouns(subfeature: Subfeature) -> Iterator[str]:
    yield from (each for each in subfeature.trigger.arguments if isinstance(each, str))
    yield from (outcome.target for outcome in subfeature.outcomes)
    yield from (node.text for formula in formulas_of(subfeature) for node in formula.nodes if isinstance(node, Noun))
    for effect in subfeature.effects:
        kinds = EFFECTS[effect.code].get("takes", ())
        yield from (str(each) for each, kind in zip(effect.arguments, kinds, strict=True) if kind == "noun")


def _as_a_name(noun: str) -> str:
    """Any word can be the name of someone who is not here, so only a likely slip is reported."""
    hint = " Did you mean creature?" if noun == TARGET else did_you_mean(noun, NOUNS)
    return hint and f"“{noun}” is not one of the format’s nouns, nor the name of either creature.{hint}"
