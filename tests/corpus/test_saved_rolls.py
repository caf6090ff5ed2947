"""The domains and roll options that we derive, against those that Foundry recorded in saved rolls.

An actor was saved later than its rolls, so one roll may differ in anything that play changes. A difference
counts if a compendium rule could observe it, and it is in every roll of that actor with that statistic.
"""

import json
import re
from collections import Counter, defaultdict

import pytest

from corpus.saved_rolls import pairs
from ruleslawyer import KnowledgeBase

TESTING_FIELDS = ("predicate", "definition", "disabledIf", "selector", "selectors", "domain")
# What a file cannot know of the moment of a roll: the other creature, the encounter, and its own passing state.
CIRCUMSTANCE = re.compile(
    r"(target|origin|encounter|terrain|map|check:outcome|check:reroll|hp-percent|hp-remaining|critical-specialization"
    r"|self:(participant|flanking|condition|effect|signature|shield:(raised|broken))|item:(equipped|hands-held))(:|$)"
)
# A check is made for some action or against some effect, which its statistic does not know.
PURPOSE = re.compile(r"(item|action|self:action|spellcasting):|[^:]+$")
# What levelling and shopping change. A roll counts only if the file still agrees with it on these.
BUILD = re.compile(r"(self:level|attribute|armor:id|self:shield:equipped|hands-free:but-really)(:|$)")

# The differences that stand, as patterns after - (Foundry alone has it) or + (we alone do).
STANDING = {
    "a stored answer that none of the actor's rolls has": r"\+sanctification:none",
    "a spell's rank and variant are chosen when it is cast": (
        r".item:rank:\d+|.item:level:[12]|-(item:area.*|area-\w+|item:cast:actions:3|item:trait:concentrate)"
    ),
}


def names_in(data, is_tested=False):
    if isinstance(data, str) and is_tested:
        yield data
    elif isinstance(data, list):
        for part in data:
            yield from names_in(part, is_tested)
    elif isinstance(data, dict):
        for key, part in data.items():
            yield from names_in(part, is_tested or key in TESTING_FIELDS)


@pytest.fixture(scope="module")
def is_observable(corpus):
    names = set()
    for file in (corpus / "pf2e" / "packs").rglob("*.json"):
        text = file.read_text(encoding="utf-8")
        document = json.loads(text) if '"key":' in text else {}
        for item in (document, *document.get("items", ())):
            names.update(names_in(item.get("system", {}).get("rules", [])))
    # An injected part stands for any one part of an option. A name that is nothing else would match all.
    templates = {re.sub(r"\{.*?\}", "\0", name) for name in names if "{" in name} - {"\0", "item:\0"}
    injected = re.compile("|".join(re.escape(template).replace("\0", "[^:]+") for template in templates))
    return lambda name: name in names or re.sub(r":-?\d+$", "", name) in names or bool(injected.fullmatch(name))


@pytest.fixture(scope="module")
def comparable(corpus):
    with KnowledgeBase([corpus / "pf2e"]) as knowledge:
        found = [pair for world in sorted((corpus / "rolls").glob("world-*")) for pair in pairs(knowledge, world)]
    return [pair for pair in found if not any(map(BUILD.match, pair.recorded.options ^ pair.derived.options))]


def kind_of(pair):
    head = pair.statistic.partition(":")[0]
    return head if head in ("attack", "damage", "spell-attack") else "check"


def toggles(actor):
    rules = [rule for item in actor["items"] for rule in item["system"].get("rules", ())]
    return {rule.get("option") for rule in rules if rule.get("toggleable")}


def differences(pair):
    switches, has_purpose = toggles(pair.actor), kind_of(pair) in ("check", "spell-attack")
    for sign, one, other in (("-", pair.recorded, pair.derived), ("+", pair.derived, pair.recorded)):
        yield from (f"{sign}{domain}" for domain in one.domains - other.domains)
        for option in one.options - other.options:
            is_switched = option in switches or option.rpartition(":")[0] in switches
            if not (is_switched or CIRCUMSTANCE.match(option) or (has_purpose and PURPOSE.match(option))):
                yield f"{sign}{option}"


def lasting_differences(rolls, is_observable):
    """How many rolls each is in. The checks of one actor are taken together, since they share their options."""
    groups, counts = defaultdict(list), Counter()
    for pair in rolls:
        groups[pair.actor["_id"], "check" if kind_of(pair) == "check" else pair.statistic].append(pair)
    for group in groups.values():
        for difference in set.intersection(*[set(differences(pair)) for pair in group]):
            if is_observable(difference[1:]):
                counts[difference] += len(group)
    return counts


def test_every_check_has_the_recorded_domains(comparable):
    checks = [pair for pair in comparable if kind_of(pair) == "check"]
    assert len(checks) > 100
    assert [
        (pair.statistic, pair.recorded.domains ^ pair.derived.domains)
        for pair in checks
        if pair.recorded.domains != pair.derived.domains
    ] == []


@pytest.mark.parametrize("kind", ["check", "spell-attack", "attack", "damage"])
def test_no_rule_could_observe_a_lasting_difference(comparable, is_observable, kind):
    rolls = [pair for pair in comparable if kind_of(pair) == kind]
    assert len(rolls) >= 10
    found = lasting_differences(rolls, is_observable)
    standing = re.compile("|".join(STANDING.values()))
    assert {name: count for name, count in found.items() if not standing.fullmatch(name)} == {}
