"""Words that do not fit their place, such as a damage type that does not exist."""

from collections.abc import Iterator, Mapping, Sequence
from difflib import SequenceMatcher

from ruleslawyer.errors import did_you_mean
from ruleslawyer.games.dnd5e.audit.copies import Copy, Flaw
from ruleslawyer.games.dnd5e.audit.events import ACTION, attack_names
from ruleslawyer.games.dnd5e.audit.reading import CreatureReading
from ruleslawyer.games.dnd5e.audit.tables import AUDIT, words_of
from ruleslawyer.games.dnd5e.catalogue import is_stat_block
from ruleslawyer.games.dnd5e.features import Effect, Subfeature, Trigger
from ruleslawyer.games.dnd5e.postfix.tree import Attribute, Node, Noun, Operation, Relation
from ruleslawyer.games.dnd5e.tables import ATTRIBUTES, NOUNS, kebab
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.fault import Fault

_CODE = "unknown-word"
_FEW = 6
_TAKE_WORDS = ("==", "&", "|", "!", "ifelse")


def _misfit(word: str | None, kinds: Sequence[str], more: Sequence[str] = ()) -> str:
    """Why a word does not fit, if it is known and does not."""
    known = [*words_of(kinds), *more]
    if word is None or word in known:
        return ""
    names = " or ".join(kind.replace("-", " ") for kind in kinds if kind != "nothing")
    hint = did_you_mean(word, known) or f" It should be one of {', '.join(known)}." * (len(known) <= _FEW)
    return f"“{word}” is no {names}.{hint}".removesuffix(".")


def wrong_words(copy: Copy) -> Iterator[Flaw]:
    for index, at, outcome in copy.outcomes():
        if not isinstance(effect := outcome.effect, Effect):
            continue
        words = [copy.word(each) for each in effect.arguments]
        fitting = AUDIT["effect_words"].get(effect.code, {})
        causes = [(words[int(place)], _misfit(words[int(place)], kinds)) for place, kinds in fitting.items()]
        if effect.code == ACTION and copy.variables is not None:
            causes.append((words[0], _misfit(words[0], ["action"], _own_actions(copy))))
        yield from (Flaw(_CODE, index, f"{at}.effect", cause, {"word": word}) for word, cause in causes if cause)
    for index, at, formula in copy.formulas():
        for node, kinds in (pair for each in formula.nodes for pair in _typed_operands(each)):
            if cause := _misfit(word := copy.word(node), kinds):
                yield Flaw(_CODE, index, at, formula.at(node.token, cause), {"word": word})


def words_for_numbers(copy: Copy) -> Iterator[Flaw]:
    for index, at, formula in copy.formulas():
        for node in (each for each in formula.nodes if isinstance(each, Operation) and each.name not in _TAKE_WORDS):
            for each in node.operands:
                if isinstance(each, Attribute) and ATTRIBUTES[each.name]["kind"] == "word":
                    message = formula.at(each.token, f"“{node.name}” takes numbers, and this holds a word")
                    yield Flaw(_CODE, index, at, message, {"word": each.name}, "Compare it with a word, by `==`.")


def likely_slips(copy: Copy) -> Iterator[Flaw]:
    """Where any word may stand, one that was probably meant as another."""
    nouns = [(index, *each) for index, subfeature in copy.feature.subfeatures.items() for each in _nouns(subfeature)]
    for index, at, formula in copy.formulas():
        nouns += [(index, at, each.text) for each in formula.nodes if isinstance(each, Noun)]
        for node, kinds in (pair for each in formula.nodes for pair in _compared(each, AUDIT["open_attribute_words"])):
            if (word := copy.word(node)) and (meant := _slip_for(word, words_of(kinds))):
                message = formula.at(node.token, f"“{word}” is none of the usual words. Did you mean {meant}?")
                yield Flaw(_CODE, index, at, message, {"word": word})
    for index, at, noun in dict.fromkeys(nouns):
        if meant := "self, creature or creatures" if noun in AUDIT["mistaken_nouns"] else _slip_for(noun, NOUNS):
            message = f"“{noun}” is no noun of the format, so it is read as someone's name. Did you mean {meant}?"
            yield Flaw(_CODE, index, at, message, {"word": noun})


def _nouns(subfeature: Subfeature) -> Iterator[tuple[str, str]]:
    yield from (("trigger", each) for each in subfeature.trigger.arguments if isinstance(each, str))
    for place, outcome in enumerate(subfeature.outcomes):
        yield f"effects.{place}.target", outcome.target
        ending = outcome.ends.arguments if isinstance(outcome.ends, Trigger) else ()
        yield from ((f"effects.{place}.duration", each) for each in ending if isinstance(each, str))


def _slip_for(word: str, known: Sequence[str]) -> str:
    """Stricter than a hint, since the word may be right: `elf` is no slip for `self`."""

    def is_like(other: str) -> bool:
        return sorted(word) == sorted(other) or (len(word) > 5 and SequenceMatcher(None, word, other).ratio() >= 0.85)

    return "" if word in known else next(filter(is_like, known), "")


def _own_actions(copy: Copy) -> list[str]:
    names = [name for each in copy.company for name in (each.name, each.feature.written.name)]
    return [*attack_names(copy), *map(sluggify, names)]


def _typed_operands(node: Node) -> Iterator[tuple[Node, Sequence[str]]]:
    if isinstance(node, Relation) and node.name in AUDIT["relation_words"]:
        yield node.operands[-1], AUDIT["relation_words"][node.name]
    yield from _compared(node, AUDIT["attribute_words"])


def _compared(node: Node, kinds: Mapping[str, Sequence[str]]) -> Iterator[tuple[Node, Sequence[str]]]:
    if isinstance(node, Operation) and node.name == "==":
        for one, other in (node.operands, node.operands[::-1]):
            if isinstance(one, Attribute) and one.name in kinds:
                yield other, kinds[one.name]


def wrong_in_creature(read: CreatureReading) -> Iterator[Fault]:
    """A stat block's words are prose, which its translation has already sorted."""
    if not (creature := read.written) or is_stat_block(read.piece.document):
        return
    words = [
        (f"attacks.{place}.damage.{part}.type", damage.type, ["damage-type"])
        for place, attack in enumerate(creature.attacks)
        for part, damage in enumerate(attack.damage)
    ]
    for field, kinds in AUDIT["creature_words"].items():
        words += [(f"{field}.{place}", each, kinds) for place, each in enumerate(getattr(creature, field))]
    for at, word, kinds in words:
        if cause := _misfit(kebab(word).removeprefix("nonmagical-"), kinds):
            yield Fault(_CODE, read.piece, None, cause, {"word": word}, at=at)
