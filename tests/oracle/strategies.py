"""Generates rules from a small vocabulary, so that they often meet."""

from hypothesis import strategies as st

from oracle.modifiers import STATISTICS
from oracle.predicates import JUNCTIONS, RELATIONS
from oracle.preparation import MODES

ATTRIBUTES = ["str", "dex", "con", "int", "wis", "cha"]
FLAGS = ["flags.pf2e.first", "flags.pf2e.second"]
RULE_OPTIONS = ["lit", "wet"]
SLUGS = ["ward", "hex", "boon"]


def one_of(*values):
    return st.sampled_from(values)


def rule(key, required, optional):
    return st.fixed_dictionaries({"key": st.just(key), **required}, optional=optional)


# Predicates

NUMBERED = ["near:-1", "near:0", "near:2", "near:2.5", "near:many", "near:3:feet", "far:0", "far:2", "far:7"]
option_sets = st.lists(one_of("a", "b", "c", *NUMBERED), unique=True)
sides = one_of("near", "far", "self:level", "nowhere", "2", "-1")
comparisons = st.builds(
    lambda key, left, right: {key: [left, right]}, one_of("eq", *RELATIONS), sides, sides | one_of(-1, 0, 2, 2.5, 5)
)
malformed = one_of("", 3, {}, {"not": ["a"]}, {"if": "a"}, {"or": "a"}, {"gt": [1, 2]}, {"and": [], "or": []})


def statements(leaves):
    return st.recursive(
        leaves,
        lambda inner: st.one_of(
            st.builds(lambda key, parts: {key: parts}, one_of(*JUNCTIONS), st.lists(inner, max_size=3)),
            st.fixed_dictionaries({"not": inner}),
            st.fixed_dictionaries({"if": inner, "then": inner}),
        ),
        max_leaves=6,
    )


leaves = one_of("a", "b", "c", "near:2", "self:level:5") | comparisons
predicates = st.lists(statements(leaves), max_size=2) | st.lists(statements(leaves | malformed), max_size=2)


def guards(*options):
    """Predicates of one plain statement, which hold about half the time."""
    return one_of(*options).flatmap(lambda option: one_of([option], [{"not": option}]))


# Values

numbers = st.integers(-3, 3) | one_of(0.5, -1.5, 2.25)


def formulas(*paths):
    def extend(inner):
        test = st.builds("{}({}, {})".format, one_of("eq", "ne", "gt", "gte", "lt", "lte"), inner, inner)
        return st.one_of(
            st.builds("{} {} {}".format, inner, one_of("+", "-", "*"), inner),
            st.builds("{} {} {}".format, inner, one_of("/", "%"), one_of(2, 3, -4)),
            st.builds("{}({})".format, one_of("", "-", "floor", "ceil", "round", "trunc", "abs", "sign"), inner),
            st.builds("{}({}, {})".format, one_of("min", "max"), inner, inner),
            st.builds("clamp({}, -1, 4)".format, inner),
            st.builds("ternary({}, {}, {})".format, test | st.builds("btwn({}, 1, 5)".format, inner), inner, inner),
        )

    references = one_of(*[f"@actor.{path}" for path in paths])
    inner = st.recursive(references | numbers.map("({})".format), extend, max_leaves=5)
    # Foundry leaves text without an @ unevaluated.
    return inner.map(lambda text: text if "@" in text else f"@actor.level / 2 - {text}")


bounds = {"start": st.integers(0, 12), "end": st.integers(0, 20)}
brackets = st.fixed_dictionaries(
    {"brackets": st.lists(st.fixed_dictionaries({"value": numbers | formulas("level")}, optional=bounds), max_size=3)}
)
values = numbers | formulas("level") | brackets | one_of("2", "-3", "2 + 3")

# Rules

timing = {"priority": one_of(9, 20, 50, 51), "phase": one_of("applyAEs", "beforeDerived", "afterDerived")}
writes = rule(
    "ActiveEffectLike",
    {"path": one_of(*FLAGS), "mode": one_of(*MODES), "value": numbers | formulas("level", *FLAGS)},
    {"predicate": guards("a", *RULE_OPTIONS), **timing},
)
roll_options = rule(
    "RollOption",
    {"option": one_of(*RULE_OPTIONS)},
    {
        "domain": one_of("all", "all", "will", "reflex"),
        "value": st.booleans(),
        "toggleable": st.booleans(),
        "predicate": guards("a", *RULE_OPTIONS),
        **timing,
    },
)


def selectors(name):
    return one_of(*STATISTICS[name].shared_domains, *STATISTICS[name].own_domains, "reflex")


def flat_modifiers(name):
    types = one_of("status", "status", "circumstance", "item", "proficiency", "untyped")
    optional = {"predicate": guards("a", "b"), "priority": one_of(99, 101)}
    plain = rule(
        "FlatModifier",
        {"selector": selectors(name), "slug": one_of(*SLUGS, "luck", "fear"), "value": numbers, "type": types},
        {"min": st.integers(-2, 0), "max": st.integers(0, 2), **optional},
    )
    ability = rule(
        "FlatModifier",
        {"selector": selectors(name), "type": st.just("ability"), "ability": one_of(*ATTRIBUTES[:3], "wis")},
        {"force": st.booleans(), **optional},
    )
    return st.one_of(plain, plain.map(dict), ability)


def adjustments(name):
    about = ["a", "bonus:type:status", "penalty:slug:hex", "modifier:type:untyped", {"gte": ["bonus:value", 2]}]
    optional = {"slug": one_of(*SLUGS, "wis"), "predicate": guards(*about), "priority": one_of(5, 45)}
    changes = rule("AdjustModifier", {"selector": selectors(name), "mode": one_of(*MODES), "value": numbers}, optional)
    suppresses = rule("AdjustModifier", {"selector": selectors(name), "suppress": st.just(True)}, optional)
    return st.one_of(changes, changes.map(dict), suppresses)


# Actors


def character(rules, level=5, attributes=(0,) * 6, on_effect=0):
    """The first `on_effect` rules go on an effect, which is listed before the feat but runs after it."""
    labelled = [
        rule | {"label": f"Rule {number}"} if rule["key"] == "FlatModifier" else rule
        for number, rule in enumerate(rules)
    ]
    return {
        "name": "Subject",
        "type": "character",
        "system": {
            "details": {"level": {"value": level}},
            "abilities": {name: {"mod": modifier} for name, modifier in zip(ATTRIBUTES, attributes, strict=True)},
        },
        "items": [
            {"name": "Probe Effect", "type": "effect", "system": {"rules": labelled[:on_effect]}},
            {"name": "Probe Feat", "type": "feat", "system": {"rules": labelled[on_effect:]}},
        ],
    }


def characters(rules):
    attributes = st.tuples(*[st.integers(-1, 2)] * 6)
    return st.builds(character, rules, st.integers(1, 20), attributes, st.integers(0, 4))
