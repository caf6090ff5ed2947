"""The cases of the PF2e system's own unit tests: degrees of success, stacking, and applying damage."""

import json

from corpus.test_scene_damage_cases import CASES as SCENE_CASES
from games.pf2e.builders import feat, flat, npc
from ruleslawyer import KnowledgeBase
from ruleslawyer.games.pf2e.odds.damage_taken import Amount, Instance, Recipient, at_least_one, rule_on
from ruleslawyer.games.pf2e.odds.degrees import RolledCheck, degrees_of
from ruleslawyer.games.pf2e.phrases import Phrasebook
from ruleslawyer.games.pf2e.statistics.defense_entries import Entry, Kind, kind_named
from ruleslawyer.games.pf2e.statistics.modifier import RULES
from ruleslawyer.games.pf2e.tables import table
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.expression import TRUE, Constant
from ruleslawyer.model.options import Layer, Scope, View

# These are about what happens to a creature after the damage is known, which `odds` does not follow.
LEFT_OUT = {
    "what follows from damage, which test_scene_damage_cases.py tests": " ".join(SCENE_CASES),
    "the Stamina variant, which is not modelled": "temp-stamina-hp death-below-massive",
    "a total that the GM has changed by hand, which a scene writes as the amount": "roll-total-is-base",
}
KINDS = {"immunities": "immunity", "weaknesses": "weakness", "resistances": "resistance"}


def cases(corpus, name):
    return json.loads((corpus / "keys" / f"{name}.json").read_text(encoding="utf-8"))["cases"]


def test_degrees_of_success(corpus):
    known = cases(corpus, "degree-of-success")
    found = degrees_of([RolledCheck(case["die"], case["modifier"], case["dc"]) for case in known])
    assert len(known) == 12
    assert [degree.name for degree in found] == [sluggify(case["expected"]) for case in known]


def test_stacking(corpus):
    known = cases(corpus, "modifier-stacking")
    assert len(known) == 7
    with KnowledgeBase() as base:
        for case in known:
            # A rule of type ability takes its slug and its value, +2 here, from its attribute.
            slugs = {each["slug"]: "dex" for each in case["modifiers"] if each["type"] == "ability"}
            rules = [
                flat(each["value"], type=each["type"], slug=slugs.get(each["slug"], each["slug"]), ability="dex")
                for each in case["modifiers"]
            ]
            answer = base.load(npc(feat(*rules))).why("will")
            listed, *offered = answer.modifiers
            found = {
                "total": answer.total - listed.value,
                "enabled": [each.verdict == "applies" for each in offered],
                "modifierCount": sum(each.verdict != "same-slug" for each in offered),
            }
            assert {name: found[name] for name in case["expected"]} == case["expected"], case["id"]


def layer(options):
    scope = Scope()
    scope.give(options, TRUE)
    return Layer(scope)


def defenses(given):
    yield from (Entry("unaffected", kind_named(name), RULES) for name in given.get("unaffectedBy", ()))
    for field, kind in KINDS.items():
        for each in given.get(field, ()):
            exceptions = tuple(Kind("custom", option, (option,)) for option in each.get("unless", ()))
            doubling = (kind_named("all-damage"),) * each.get("doubled", False)
            amount, once = Constant(each.get("value", 0)), each.get("applyOnce", False)
            yield Entry(kind, kind_named(each["type"]), RULES, amount, exceptions, doubling, once)


def options(given):
    """The cases name bypasses outright, where we derive them from a weapon's traits and runes."""
    yield from given.get("rollOptions", ())
    if "redirects" in given:
        yield "item:trait:concussive"
    for ignored in given.get("ignoredResistances", ()):
        yield next(option for option, types in table("iwr")["ignores_resistance"].items() if types == [ignored["type"]])


def apply(given):
    rolled = given.get("instances") or [{"type": "untyped", "total": given["resolvedDamage"]}]
    instances = [
        Instance(
            each["type"],
            each.get("persistent", False),
            each.get("persistent", False) and not each.get("evaluatePersistent"),
            layer(f"damage:material:{name}" for name in each.get("materials", ())),
        )
        for each in rolled
    ]
    amounts = [
        Amount(e["total"], e["total"] - e.get("critImmuneTotal", e["total"]), e.get("precision", 0), e.get("splash", 0))
        for e in rolled
    ]
    amounts = at_least_one(amounts) if "increasedFrom" in given else amounts
    recipient = Recipient(
        list(defenses(given)),
        View((layer(options(given)),), Phrasebook("the target")),
        Constant(given.get("hardness", 0)),
        Constant(table("iwr")["halves_hardness"]["grades"].get(given.get("adamantineGrade"), 0)),
    )
    ruling = rule_on(recipient, instances, [[amount] for amount in amounts])
    taken = sum(ruling.taken.values())
    adjustments = [*(each for row in ruling.adjustments.values() for each in row), *ruling.once]
    return {
        "finalDamage": ruling.before_hardness(taken),
        "absorbedByHardness": ruling.before_hardness(taken) - ruling.after_hardness(taken),
        "totalApplied": ruling.after_hardness(taken),
        "hp": max(0, 30 - ruling.after_hardness(taken)),
        "persistent": [e.type for place, e in enumerate(instances) if e.is_dealt_later and place not in ruling.stopped],
        "applications": sorted((a.defense.kind, a.defense.against.name, a.amount) for a in adjustments if a.amount),
    }


def comparable(expected):
    """Rows that adjust nothing, and the order of rows, are only how Foundry's chat card looks."""
    expected = dict(expected)
    if "persistent" in expected:
        expected["persistent"] = [each["type"] for each in expected["persistent"]]
    if "applications" in expected:
        expected["applications"] = sorted(
            (row["category"], row.get("redirect", row["type"]), row["adjustment"])
            for row in expected["applications"]
            if row["adjustment"] and row["category"] != "reduction"
        )
    return expected


def test_applying_damage(corpus):
    known = cases(corpus, "damage-application")
    left_out = {name for names in LEFT_OUT.values() for name in names.split()}
    tried = [case for case in known if case["id"] not in left_out]
    assert (len(known), len(tried)) == (72, 49)
    for case in tried:
        found, expected = apply(case["input"]), comparable(case["expected"])
        shared = expected.keys() & found.keys()
        assert shared, case["id"]
        assert {name: found[name] for name in shared} == {name: expected[name] for name in shared}, case["id"]
