"""`option-never-set`: an option that nothing sets, and that nobody at the table is meant to supply."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ruleslawyer.games.pf2e.audit.documents import part
from ruleslawyer.games.pf2e.audit.fields import one_slip_from, texts
from ruleslawyer.games.pf2e.audit.form.retirements import retired_ending
from ruleslawyer.games.pf2e.audit.reach import statistics_of
from ruleslawyer.games.pf2e.audit.satisfiability.lookalikes import Lookalikes, nearest
from ruleslawyer.games.pf2e.audit.satisfiability.patterns import built_in, spelled_out, spellings, vocabulary
from ruleslawyer.games.pf2e.audit.satisfiability.supply import Supply
from ruleslawyer.games.pf2e.slugs import effect_slug
from ruleslawyer.model.fault import Fault
from ruleslawyer.model.survey import Piece, Survey, SurveyedRule, Use

_ARITHMETIC = re.compile(r"[@+/() ]")
_OF_AN_EFFECT = re.compile(r"self:(?:effect|mark):([^:]+)")


class Diagnosis(NamedTuple):
    kind: str
    reason: str = ""
    meant: str = ""


def options_never_set(survey: Survey) -> Iterator[Fault]:
    doctor = _Doctor(survey.shared(Supply))
    known: dict[tuple[str, bool], Diagnosis | None] = {}
    for rule in (rule for rule in survey.rules if rule.piece.is_checked):
        reads = {(use.name, use.is_number): use for use in reversed(rule.uses) if use[:2] == ("reads", "option")}
        for key, use in reversed(reads.items()):
            if key not in known:
                known[key] = doctor.diagnose(*key)
            if (diagnosis := known[key]) and (diagnosis := _for_this_rule(diagnosis, rule, use)):
                yield _fault(rule, use, diagnosis)


def _for_this_rule(diagnosis: Diagnosis, rule: SurveyedRule, use: Use) -> Diagnosis | None:
    if diagnosis.kind == "not-offered" and _is_upgraded(rule.piece):
        return None  # A choice and the tests of it were written in old words, which are not brought up to date alike.
    if diagnosis.kind == "selector":
        aims = texts(rule.raw.get("selector") or rule.raw.get("selectors") or rule.raw.get("domain"))
        is_initiative = any(all(name.startswith("initiative") for name in statistics_of(aim)) for aim in aims)
        return None if is_initiative and built_in("on_initiative").covers(use.name) else diagnosis
    if diagnosis.kind != "unknown":
        return diagnosis
    toggles = [each for other in rule.piece.rules if other.key == "RollOption" for each in other.uses]
    read = {each.name for other in rule.piece.rules for each in other.uses if each.role == "reads"}
    idle = [each.name for each in toggles if each[:2] == ("sets", "option") and each.name not in read]
    if meant := nearest(use.name, use.name, [name for name in idle if "*" not in name]):
        return Diagnosis("misspelt", meant=meant)
    # A trait may be a real one that no loaded creature or item happens to have.
    if rule.key in vocabulary()["unattended"] and use.field == "predicate" and ":trait:" not in use.name:
        return Diagnosis("unknown", f"the GM cannot supply it either, since {rule.key} is in no roll's dialog")
    return None


def _is_upgraded(piece: Piece) -> bool:
    return bool(part(piece.document, "system", "rules") != [rule.raw for rule in piece.rules])


def _fault(rule: SurveyedRule, use: Use, diagnosis: Diagnosis) -> Fault:
    message = f"nothing sets {'a number after ' * use.is_number}`{use.name}`"
    message += f": {diagnosis.reason}" if diagnosis.reason else ""
    message += f"; did you mean `{diagnosis.meant}`?" if diagnosis.meant else ""
    fix = f"Write `{diagnosis.meant}`." if diagnosis.meant else ""
    witness = {"option": use.name, "kind": diagnosis.kind, "did_you_mean": diagnosis.meant or None}
    return Fault("option-never-set", rule.piece, rule.index, message, witness, fix, at=use.field)


class _Doctor:
    def __init__(self, supply: Supply) -> None:
        self._supply = supply
        self._lookalikes = Lookalikes(supply)
        listed = vocabulary()["selectors"].items()
        self._selectors = {word: meant.format(word) for words, meant in listed for word in spelled_out(words)}

    def diagnose(self, option: str, is_number: bool) -> Diagnosis | None:
        if (is_number and _ARITHMETIC.search(option)) or retired_ending(option):
            return None  # The checks of form report these, with or without the compendium.
        if "*" in option or "{" in option or self._supply.has(option, is_number=is_number):
            return None
        if built_in("deliberate").covers(option):
            return None
        if any(built_in("private").covers(each, is_number=is_number) for each in spellings(option)):
            return Diagnosis("private", "only options that start with `self:` reach the other creature")
        if any(self._is_of_an_unloaded_effect(each) for each in spellings(option)):
            return None
        if is_number:
            meant = self._slip(option, is_number) or self._lookalikes.misspelt(option, is_number)
            return Diagnosis("not-a-number", meant=meant) if meant or self._supply.has(option) else self._closed(option)
        if option in self._selectors:
            return Diagnosis("selector", "it is a selector, and no option", self._selectors[option])
        if any(built_in("set").covers(each, is_number=True) for each in spellings(option)):
            return Diagnosis("needs-a-number", "a number always follows it, so compare it, as with `gte`")
        if meant := self._slip(option, is_number):
            return Diagnosis("wrong-prefix", meant=meant)
        if found := self._closed(option) or self._off_the_menu(option):
            return found
        meant = self._lookalikes.misspelt(option, is_number) or self._misspelt_start(option)
        return Diagnosis("misspelt", meant=meant) if meant else Diagnosis("unknown")

    def _slip(self, option: str, is_number: bool) -> str:
        slips = ((start, right) for start, rights in vocabulary()["slips"].items() for right in rights)
        mended = (right + option[len(start) :] for start, right in slips if option.startswith(start))
        return next((each for each in mended if self._supply.has(each, is_number=is_number)), "")

    def _misspelt_start(self, option: str) -> str:
        segments, words = option.split(":"), vocabulary()["segments"]
        for place, segment in enumerate(segments[:-1]):
            for word in () if segment in words else one_slip_from(segment, words):
                if self._supply.has(mended := ":".join([*segments[:place], word, *segments[place + 1 :]])):
                    return mended
        return ""

    def _is_of_an_unloaded_effect(self, option: str) -> bool:
        match = _OF_AN_EFFECT.match(option)
        return match is not None and match[1] in self._supply.unloaded_effects

    def _closed(self, option: str) -> Diagnosis | None:
        for spelling in spellings(option):
            for prefix, noun in vocabulary()["closed"].items():
                if spelling.startswith(f"{prefix}:"):
                    ending = spelling[len(prefix) + 1 :]
                    meant = self._elsewhere(option, ending) or self._lookalikes.after(prefix, option, ending)
                    return Diagnosis("unknown-name", f"“{ending}” is not {noun}", meant)
        return None

    def _elsewhere(self, option: str, ending: str) -> str:
        """The same name after a prefix that is easily taken for this one, or in its short form."""
        start = option.removesuffix(ending)
        swaps = (swap for pair in vocabulary()["confused"] for swap in (pair, pair[::-1]))
        others = (start.removesuffix(f"{old}:") + f"{new}:{ending}" for old, new in swaps if start.endswith(f"{old}:"))
        # An effect's option leaves out the "Spell Effect:" that its slug keeps.
        return next((other for other in (*others, start + effect_slug(ending)) if self._supply.has(other)), "")

    def _off_the_menu(self, option: str) -> Diagnosis | None:
        for spelling in spellings(option):
            prefix, _, ending = spelling.rpartition(":")
            if (menu := self._supply.menus.get(prefix)) and prefix not in ("", *vocabulary()["open"]):
                if "*" in menu:
                    meant = self._lookalikes.after("item:slug", option, ending)
                    return Diagnosis("unknown-name", f"“{ending}” is not an item's slug", meant)
                offered = list(dict.fromkeys(menu))
                shown = ", ".join(offered[:8]) + ", …" * (len(offered) > 8)
                return Diagnosis("not-offered", f"`{prefix}` offers only {shown}", nearest(option, ending, offered))
        return None
