"""One item on one character: its choices are answered, and each of its rules must be seen to reach the solver."""

import re
from collections import defaultdict
from dataclasses import replace
from functools import cache

from corpus.sweep_characters import rules_of, selectors_of, traits_of
from oracle.predicates import holds
from ruleslawyer import RulesLawyerError, Situation
from ruleslawyer.games.pf2e.elements.limits import DexterityCap
from ruleslawyer.games.pf2e.elements.proficiencies import Proficiency
from ruleslawyer.games.pf2e.inventory.choices import flag_of
from ruleslawyer.games.pf2e.inventory.menus import listed_choices, menu
from ruleslawyer.games.pf2e.tables import table
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.condition import Defined
from ruleslawyer.model.statistic import IRRELEVANT
from ruleslawyer.model.store import Cell
from ruleslawyer.questions import sheet
from ruleslawyer.questions.omissions import ask_line, ask_omissions
from ruleslawyer.solver.settling import Inquiry, settle_all

# These act while the character is put together, and leave no line in any statistic.
_ACT_AT_ONCE = ("ChoiceSet", "GrantItem")
_WRITE = ("ActiveEffectLike", "ActorTraits", "RollOption")
# These are evaluated with any Strike.
_ACT_ON_STRIKES = ("BattleForm", "CriticalSpecialization", "Strike")


class Trial:
    """A subject for the questions, which answers each choice as it comes up, with what the hint offers."""

    def __init__(self, knowledge, packs, item, setting):
        self.packs, self.item, self.setting = packs, item, setting
        self._subject = knowledge.load(setting.document)._subject
        self._answers, self._answered = {}, set()
        rules = rules_of(item)
        keys = {rule["key"] for rule in rules}
        self.situation = Situation(
            with_items=(*setting.companions, item["link"]),
            options=[*_switches(rules)] if setting.is_complete else [],
            distance=30 if "EphemeralEffect" in keys else None,
            target=setting.document if setting.is_mirrored else None,
            target_with=[item["link"]] * setting.is_mirrored
            + re.findall(r"@target\.conditions\.([\w-]+)", repr(rules)),
            nth_attack=2 if "MultipleAttackPenalty" in keys else None,
            rank=3 if "healing-received" in repr(rules) else None,
        )

    def prepare(self, situation, settled):
        while True:
            preparation = self._subject.prepare(replace(situation, choices=dict(self._answers)), settled)
            rules = [step.run.args[0] for step in preparation.steps if step.source.key]
            if not self._answer(rules):
                break
        preparation.objections.clear()  # An answer may be for an item that a later pass no longer grants.
        key = f"with {len(self.setting.companions)}"
        self.rules = {rule.source.index: rule for rule in rules if rule.item.key == key and not rule.is_built_in}
        return preparation

    def _answer(self, rules):
        known = dict(self._answers)
        for rule in rules:
            is_open = rule.source.key == "ChoiceSet" and rule.key[1] not in rule.item.answers
            if is_open and rule.key not in self._answered and (names := self._open_answers(rule)):
                self._answered.add(rule.key)
                key, name = f"{rule.item.id}:{flag_of(rule.item, rule.raw)}", names[self.setting.answer % len(names)]
                is_joint = key in self._answers and listed_choices(rule.raw) and "Compendium" not in self._answers[key]
                self._answers[key] = f"{self._answers[key]},{name}" if is_joint else self._answers.get(key, name)
        return self._answers != known

    def _open_answers(self, rule):
        source = rule.raw.get("choices")
        if isinstance(source, dict) and "filter" in source:
            return _fitting(self.packs, source.get("itemType", "feat"), _Frozen(source["filter"]))
        offered = menu(rule.creature, rule.raw)
        return offered.names or offered.noun.split("such as ")[1:]

    def owns(self, source):
        """A roll against a target prepares the creature again, so a source is known by its description."""
        carrier = source and source.carrier
        return bool(carrier) and carrier.name == self.item["name"] and "`--with`" in carrier.arrival

    def ask(self, preparation, program):
        """The whole sheet, the other statistics that the item touches, and every value of its rules."""
        asked = sheet._ask(preparation, program)
        self.statistics = list(asked.values())
        for name, build in list(preparation.off_sheet.items()):
            if name.startswith("initiative:") or not (waiting := self._waiting()):
                continue
            statistic = build()
            lined = {line.source.index for line in statistic.lines if self.owns(line.source)}
            if any(rule.source.index in lined or _aims(rule) & statistic.selectors for rule in waiting):
                sheet.ask_figure(statistic, program)
                self.statistics.append(statistic)
        ask_omissions(preparation, program)  # Building a statistic can add notes and faults.
        self.values = defaultdict(list)
        for line in self._own_lines():
            ask_line(line, program)
            self.values[line.source.index] += [g.condition for g in line.gates if g.verdict == "broken-rule"]
        for write in [*preparation.writes, *self._option_writes()]:
            program.include(write)
        for write in [write for write in program.writes if self.owns(write.source)]:
            self.values[write.source.index].append(Defined(write.operand))
        for rule, parts in self._offered_values():
            self.values[rule.source.index] += map(Defined, parts)
        self.active = {index: rule.active() for index, rule in self.rules.items()}
        self.tests = [rule.applies() for rule in self.rules.values() if hasattr(rule, "fields")]
        for condition in [*self.active.values(), *self.tests, *(c for each in self.values.values() for c in each)]:
            program.ask(condition)
        return asked

    def _waiting(self):
        lined, selectors = self._lined(), set().union(*(each.selectors for each in self.statistics))
        lazy = [rule for rule in self.rules.values() if rule.source.key not in (*_ACT_AT_ONCE, *_WRITE)]
        return [rule for rule in lazy if rule.source.index not in lined and not _aims(rule) & selectors]

    def _own_lines(self):
        return [line for statistic in self.statistics for line in statistic.lines if self.owns(line.source)]

    def _option_writes(self):
        for creature in {rule.creature for rule in self.rules.values()}:
            for scope in (*creature.options.domains.values(), creature.traits):
                cells = [*scope.flags.values(), *(cell for each in scope.measures.values() for cell in each)]
                writes = (write for cell in cells if isinstance(cell, Cell) for write in cell.writes)
                yield from (write for write in writes if self.owns(write.source))

    def _offered_values(self):
        for creature in {rule.creature for rule in self.rules.values()}:
            offers = creature.offers
            found = [*offers.of(DexterityCap), *offers.of(Proficiency, "attack"), *offers.of(Proficiency, "defense")]
            for rule, _, value in found:
                if self.owns(rule.source):
                    yield rule, [value.read() if isinstance(value, Cell) else value]

    def shortfalls(self, outcome):
        """Why each rule was not evaluated, by its place from 0. Those that were are left out."""
        answer = sheet._sheet(outcome, "", order=False)
        solution = outcome.solution
        faults = {f.source.index: f.reason for f in outcome.preparation.faults if self.owns(f.source)}
        faults |= {e.rule - 1: e.reason for e in answer.unevaluated if e.item == self.item["name"] and e.rule}
        reached = {line.source.index for line in self._own_lines() if solution.verdict(line) != IRRELEVANT}
        reached |= {index for index, values in self.values.items() if values and index not in self._lined()}
        found = {}
        for index, raw in enumerate(rules_of(self.item)):
            rule = self.rules.get(index)
            if rule is None:
                found[index] = "it is switched off" if raw.get("ignored") or raw.get("spinoff") else "it did not run"
            elif index in faults:
                found[index] = faults[index]
            elif not solution.holds(self.active[index]):
                found[index] = "its item is not active"
            elif link := self._missing_link(rule):
                found[index] = f"it names {link}, which is in none of the loaded packs"
            elif index not in reached and not self._acts_unseen(rule):
                found[index] = f"no statistic took it up: {', '.join(selectors_of(raw))}"
            elif not self._has_value(index, solution):
                found[index] = "its value cannot be worked out"
        return found

    def _lined(self):
        return {line.source.index for line in self._own_lines()}

    def _has_value(self, index, solution):
        """On one statistic at least, and even if its predicate fails."""
        lines = [line for line in self._own_lines() if line.source.index == index]
        gates = [[gate.condition for gate in line.gates if gate.verdict == "broken-rule"] for line in lines]
        others = [value for value in self.values[index] if not any(value in each for each in gates)]
        is_sound = not gates or any(all(map(solution.holds, each)) for each in gates)
        return is_sound and (not others or any(map(solution.holds, others)))

    def _acts_unseen(self, rule):
        key = rule.source.key
        if key == "AdjustModifier" and "value" not in rule.raw:
            return any(_aims(rule) & statistic.selectors for statistic in self.statistics)
        if key in _ACT_ON_STRIKES:
            return any(statistic.name.startswith("damage:") for statistic in self.statistics)
        if key == "SpecialStatistic":
            return any(statistic.name == rule.slug for statistic in self.statistics)
        return key in _ACT_AT_ONCE

    def _missing_link(self, rule):
        """A link is followed only when its rule applies, so the sweep follows the others."""
        links = [rule.raw.get("uuid"), *(effect["uuid"] for effect in rule.raw.get("effects", ()))]
        if rule.source.key in ("GrantItem", "Aura"):
            for link in filter(None, links):
                try:
                    if not rule.creature.compendium.linked(rule.inject(link)):
                        return rule.inject(link)
                except ValueError:
                    return link
        return None


def _switches(rules):
    """The options that turn each toggle on, at its own first suboption, and that keep it from being locked."""
    for rule in rules:
        if rule.get("toggleable"):
            suboptions = rule["suboptions"] if isinstance(rule.get("suboptions"), list) else []
            yield rule["option"]
            yield from (f"{rule['option']}:{each['value']}" for each in suboptions[:1] if rule.get("mergeable"))
            locks = [lock.get("not") for lock in rule.get("disabledIf", ()) if isinstance(lock, dict)]
            yield from (lock for lock in locks if isinstance(lock, str))


def _aims(rule):
    fields = getattr(rule, "fields", None)
    aimed = getattr(fields, "selectors", None) or getattr(fields, "selector", None) or ()
    return {aimed} if isinstance(aimed, str) else set(aimed)


class _Frozen(list):
    def __hash__(self):
        return hash(repr(self))


@cache
def _fitting(packs, kind, wanted):
    """Links to the items that meet a filter, those with the fewest rules first. Tests of the actor are waived."""
    about_item = [part for part in wanted if "{" not in repr(part).replace("{'", "") and "item:" in repr(part)]
    of_kind = [(each, options) for each, options in _described(packs) if each["type"] == kind]
    while not (found := [each for each, options in of_kind if holds(about_item, options)]) and about_item:
        about_item.pop()
    return [each["link"] for each in sorted(found, key=lambda each: len(rules_of(each)))]


@cache
def _described(packs):
    return [(each, {f"item:{option}" for option in _options(each)}) for each in packs.items]


def _options(document):
    system, slug = document["system"], sluggify(document["name"])
    traits = system.get("traits") or {}
    yield from (slug, f"slug:{slug}", f"type:{document['type']}", f"rarity:{traits.get('rarity')}")
    yield from (f"trait:{trait}" for trait in [*traits_of(document), *(traits.get("traditions") or ())])
    yield from (f"tag:{tag}" for tag in traits.get("otherTags") or ())
    yield from (
        f"{name}:{system.get(field)}" for name, field in (("category",) * 2, ("group",) * 2, ("base", "baseItem"))
    )
    yield f"level:{(system.get('level') or {}).get('value')}"
    if document["type"] == "weapon":
        yield "ranged" if system.get("range") else "melee"
        yield from ["magical"] * bool(set(traits_of(document)) & set(table("items")["magical_traits"]))


def run(trials):
    """Each trial's shortfalls. They share runs of the solver, as the sheets of `KnowledgeBase.sheets` do."""
    outcomes = settle_all([Inquiry(trial, trial.situation, trial.ask) for trial in trials])
    return [
        dict.fromkeys(range(len(rules_of(trial.item))), f"error: {outcome}")
        if isinstance(outcome, RulesLawyerError)
        else trial.shortfalls(outcome)
        for trial, outcome in zip(trials, outcomes, strict=True)
    ]
