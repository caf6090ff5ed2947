"""One ordered pass over an actor's rules, which leaves data and roll options behind."""

import math
import operator
from collections import defaultdict
from contextlib import contextmanager

from oracle.predicates import holds
from oracle.values import Broken, in_range, resolve

MODES = {
    "multiply": (10, lambda old, new: math.trunc(old * new)),
    "add": (20, operator.add),
    "subtract": (20, operator.sub),
    "remove": (20, operator.sub),
    "downgrade": (30, min),
    "upgrade": (40, max),
    "override": (50, lambda old, new: new),
}


def change(mode, old, new):
    return in_range(MODES[mode][1](old, new))


def priority(rule):
    by_key = 50 if rule["key"] == "RollOption" or rule.get("suppress") else 100
    return rule.get("priority", MODES[rule["mode"]][0] if "mode" in rule else by_key)


class Actor:
    def __init__(self, document, options):
        system = document["system"]
        level = system["details"]["level"]["value"]
        self.attributes = {name: score["mod"] for name, score in system["abilities"].items()}
        self.data = {"actor.level": level}
        self.broken = []
        self._options = defaultdict(set, all={*options, f"self:level:{level}"})
        items = sorted(document["items"], key=lambda item: item["type"] == "effect")
        rules = [rule | {"item": item["name"]} for item in items for rule in item["system"]["rules"]]
        self._rules = sorted(rules, key=priority)

    def rules(self, key):
        return [rule for rule in self._rules if rule["key"] == key]

    def options(self, domains=()):
        return set().union(*(self._options[domain] for domain in ("all", *domains)))

    @contextmanager
    def running(self, rule):
        try:
            yield
        except Broken:
            self.broken.append((rule["item"], rule["key"]))

    def run(self, phase):
        for rule in self._rules:
            if rule.get("phase", "applyAEs") != phase:
                continue
            if rule["key"] == "RollOption":
                domain = rule.get("domain", "all")
                self._roll_option(rule, self.options([domain]), self._options[domain])
            elif rule["key"] == "ActiveEffectLike" and holds(rule.get("predicate", []), self.options()):
                with self.running(rule):
                    self._write(rule)

    def before_roll(self, domains):
        """The options of a roll. A retest changes these, whichever domain first supplied the option."""
        options = self.options(domains)
        for rule in self.rules("RollOption"):
            if rule.get("domain", "all") in domains:
                self._roll_option(rule, options, options)
        return options

    def _roll_option(self, rule, options, chosen):
        if holds(rule.get("predicate", []), options):
            (chosen.add if rule.get("value", not rule.get("toggleable")) else chosen.discard)(rule["option"])

    def _write(self, rule):
        path = f"actor.{rule['path']}"
        self.data[path] = change(rule["mode"], self.data.get(path, 0), resolve(rule["value"], self.data))
