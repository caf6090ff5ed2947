"""Reads `--option` and `--no-option`. A key is a circumstance in full, such as `target:hp` or `sees:any:self`."""

import re
from collections.abc import Collection, Iterable, Sequence
from functools import cache
from typing import Any

from ruleslawyer.errors import RulesLawyerError, did_you_mean
from ruleslawyer.games.dnd5e.attributes import BY_STATISTIC
from ruleslawyer.games.dnd5e.conditions import CONDITIONS
from ruleslawyer.games.dnd5e.tables import ATTRIBUTES, LANGUAGE, RELATIONS, kebab
from ruleslawyer.model.options import decimal
from ruleslawyer.model.values import Value
from ruleslawyer.resources import table

CIRCUMSTANCES: dict[str, Any] = table("dnd5e/circumstances")
VOCABULARIES: dict[str, list[str]] = {
    name: [*LANGUAGE["constants"][group], "none"] for name, group in table("dnd5e/remedies")["vocabularies"].items()
}
SELF, TARGET, ANY = "self", "target", "any"
_LARGEST = 100_000
_LEVELS = {kebab(row["attribute"]): row["levels"] for row in CONDITIONS.values() if "levels" in row}


@cache
def statistic_name(attribute: str) -> str:
    return kebab(attribute.replace(".", "-"))


def attribute_key(who: str, attribute: str) -> str:
    """A dotted attribute is the roll's, whoever reads it."""
    return own_key(SELF if "." in attribute else who, statistic_name(attribute))


def own_key(who: str, name: str) -> str:
    return name if who == SELF else f"{who}:{name}"


def relation_key(relation: str, operands: Sequence[str]) -> str:
    return ":".join([relation, *(sorted if CIRCUMSTANCES["relations"][relation].get("is_mutual") else list)(operands)])


def mentions_another(key: str) -> bool:
    return ANY in key.split(":")


DISTANCE = relation_key("distance", (SELF, TARGET))


class Circumstances:
    def __init__(self, parties: Collection[str], features: Collection[str]) -> None:
        """`features` are the keys of the features that the creatures have, for their NV variables."""
        self._parties, self._features = parties, features
        self.given: dict[str, Value] = {}
        self.denied: set[str] = set()

    def suppose(self, options: Iterable[str], no_options: Iterable[str]) -> None:
        for option in options:
            self.given |= self._settings(option)
        for option in no_options:
            self._deny(option)

    def deny(self, key: str, *, is_flag: bool) -> None:
        self.denied.add(key)
        self.given.pop(key, None)
        self.given |= {key: 0} if is_flag else {}

    @property
    def has_another(self) -> bool:
        return ANY not in self.denied and any(map(mentions_another, self.given.keys() - self.denied))

    def _settings(self, option: str) -> dict[str, Value]:
        word, has_value, value = (part.strip() for part in option.partition("="))
        if not has_value and (row := CIRCUMSTANCES["words"].get(kebab(word))):
            return dict(row["sets"])
        key, kind, words = self._key(word, "--option")
        if kind == "word" and value and (not words or kebab(value) in words):
            return {key: kebab(value)}
        if kind == "word":
            choices = f", one of {', '.join(words)}" * bool(words)
            raise RulesLawyerError(f"“{word}” takes a word after `=`{choices}", place="--option")
        number = decimal(re.sub(r"^\.", "0.", value) if has_value else "1" * (kind in ("flag", "condition")))
        if number is None or not -_LARGEST <= number <= _LARGEST or number.denominator > 1000:
            cause = f"“{word}” takes a number of at most {_LARGEST}, as in {word}=5"
            raise RulesLawyerError(cause + f", not “{value}”" * bool(has_value), place="--option")
        most = 1 if kind == "flag" else _LEVELS.get(key.rpartition(":")[2])
        if most and number not in range(most + 1):
            raise RulesLawyerError(f"“{word}” takes a whole number from 0 to {most}, not “{value}”", place="--option")
        if number < 0 and key.startswith("distance:"):
            raise RulesLawyerError(f"a distance cannot be {value}", place="--option")
        # A condition holds the id of its source, which is taken to be the other party.
        return {key: 2 if kind == "condition" and not has_value and ":" not in key else number}

    def _deny(self, option: str) -> None:
        word = option.partition("=")[0].strip()
        if row := CIRCUMSTANCES["words"].get(kebab(word)):
            for key in (key for key, value in row["sets"].items() if self.given.get(key) == value):
                self.deny(key, is_flag=False)
        else:
            key, kind, _ = self._key(word, "--no-option")
            self.deny(key, is_flag=kind in ("flag", "condition"))

    def _key(self, word: str, flag: str) -> tuple[str, str, Sequence[str]]:
        """The key, the kind of its value, and the words that it may take."""
        plain = ":".join(statistic_name(part) for part in word.split(":"))
        first, *rest = CIRCUMSTANCES["names"].get(plain, plain).split(":")
        if first in CIRCUMSTANCES["flags"] and not rest:
            return first, "flag", ()
        if first in CIRCUMSTANCES["relations"]:
            return self._relation(first, rest, flag), RELATIONS[first]["gives"], ()
        who, *names = [first, *rest] if rest and first in self._parties else [SELF, first, *rest]
        if len(names) == 1 and (name := BY_STATISTIC.get(CIRCUMSTANCES["names"].get(names[0], names[0]))):
            return attribute_key(who, name), ATTRIBUTES[name]["kind"], VOCABULARIES.get(name, ())
        if len(names) == 2 and own_key(who, names[0]) in self._features and re.fullmatch(r"nv[1-9]\d*", names[1]):
            return own_key(who, ":".join(names)), "number", ()
        friendly = [*CIRCUMSTANCES["words"], *CIRCUMSTANCES["names"], *CIRCUMSTANCES["flags"]]
        known = [*friendly, *(own_key(who, name) for name in BY_STATISTIC), *CIRCUMSTANCES["relations"]]
        hint = did_you_mean(plain, known) or (
            f" There are {', '.join(CIRCUMSTANCES['words'])}; any attribute, as in target:hp=3;"
            " and any relation, as in allied:any:self."
        )
        raise RulesLawyerError(f"there is no circumstance called “{word}”.{hint}", place=flag)

    def _relation(self, name: str, operands: list[str], flag: str) -> str:
        kinds = RELATIONS[name]["takes"]
        if len(operands) != len(kinds):
            usage = ":".join([name, *("WHO" if kind == "noun" else kind.upper() for kind in kinds)])
            raise RulesLawyerError(f"write it as {usage}, where WHO is self, target or any", place=flag)
        for operand, kind in zip(operands, kinds, strict=True):
            if kind == "noun" and operand not in self._parties:
                raise RulesLawyerError(f"“{operand}” should be one of {', '.join(self._parties)}", place=flag)
        return relation_key(name, operands)
