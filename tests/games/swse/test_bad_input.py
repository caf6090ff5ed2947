"""A bad file is refused with its cause. A bad rule is reported, and spoils no other."""

import pytest

from commands import run
from games.swse.characters import character, rule, will
from ruleslawyer import RulesLawyerError


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"species": "Humna"}, "species: no species is called “Humna”. Did you mean Human"),
        ({"classes": {"solder": 1}}, "classes: no class is called “solder”. Did you mean Soldier"),
        ({"classes": {"soldier": 21}}, "Soldier has no level 21"),
        ({"classes": None}, "it needs `classes`"),
        ({"levels": [{"class": "scout"}]}, "do not add up"),
        ({"abilities": {"str": 10}}, "abilities.dex: it is missing"),
        ({"trained": ["stelth"]}, "Did you mean stealth"),
        ({"feets": []}, "feets: there is no such field"),
        ({"condition-step": 6}, "condition-step"),
        ({"armor": "Cardboard"}, "no armor is called “Cardboard”"),
        ({"weapons": ["Banjo"]}, "write it out"),
        ({"weapons": [{"name": "Gun", "group": "rifels", "damage": "3d8"}]}, "Did you mean rifles"),
        ({"weapons": [{"name": "Gun", "group": "rifles", "damage": "lots"}]}, "is not a roll"),
    ],
)
def test_a_bad_file(kb, changes, message):
    with pytest.raises(RulesLawyerError, match=message):
        kb.load(character() | changes)


@pytest.mark.parametrize(
    ("suppositions", "message"),
    [
        ({"with_items": ["Dodgy"]}, "Did you mean Dodge"),
        ({"with_items": ["condition-step=9"]}, "from 0 to 5"),
        ({"without_items": ["Dodge"]}, "has nothing called"),
        ({"without_items": ["rules"]}, "has nothing called"),
        ({"train": {"pilot": "expert"}}, "trained or untrained"),
        ({"at_level": 2}, "must say which class"),
        ({"variants": ["free-archetype"]}, "Saga Edition"),
    ],
)
def test_a_bad_question(why, suppositions, message):
    with pytest.raises(RulesLawyerError, match=message):
        why(character(classes={"scout": 2, "noble": 1}), **suppositions)


@pytest.mark.parametrize(
    ("broken", "reason"),
    [
        (rule("skillModifier", skillId="perform", value=2), "there is no skill called “perform”"),
        (rule("defenceModifier"), "Did you mean defenseModifier"),
        (None, "a rule is an object"),
        (will("two"), "`value` is not valid"),
        (will(when={"type": "sometimes"}), "`when` is not valid"),
        (rule("immunity", immuneTo={"type": "effect", "values": ["p"]}), "“p” does not name anything"),
        (rule("movement", mode="walk", speed=-1), "`speed` is not valid"),
        (rule("rage", trigger={"type": "hpThreshold", "value": "low"}, bonuses={}), "a percentage"),
        (rule("featGrant", featId="no-such-feat"), "no feat is called"),
        (rule("statisticModifier", statistic="luck", value=1), "no statistic called “luck”"),
        (rule("statisticModifier", statistic="will", value="1 +"), "cannot be read"),
        (rule("statisticModifier", statistic="will", value="@will"), "depends on itself"),
        (rule("statisticModifier", statistic="will", value=10**12), "too large"),
    ],
)
def test_a_bad_rule(kb, broken, reason):
    answer = kb.load(character(broken, will(2))).sheet()
    (entry,) = answer.unevaluated
    assert reason in entry.reason
    assert answer.statistics["will"].total == 16


@pytest.mark.parametrize(
    ("feat", "reason"),
    [
        ("Weapon Focus", "needs its choice"),
        ("Weapon Focus (Riffles)", "Did you mean rifles"),
        ("Skill Training (Piolt)", "no skill called"),
        ("Armor Proficiency (Thick)", "light, medium, heavy"),
        ("Improved Defences", "Did you mean Improved Defenses"),
    ],
)
def test_a_bad_feat(why, feat, reason):
    (entry,) = why(character(feats=[feat])).unevaluated
    assert entry.item == feat
    assert reason in entry.reason


def test_a_bad_rule_is_listed_only_where_it_could_matter(why):
    hero = character(rule("skillModifier", skillId="perform", value=2))
    assert [len(why(hero, name).unevaluated) for name in ("pilot", "will")] == [1, 0]


def test_doubtful_input_gets_a_note(why):
    assert "taken to be a droid" in why(character(con=None)).notes[0]
    assert "not a usual bonus type" in why(character(will(1, "luck"))).notes[0]


def test_formulas_that_read_each_other_are_pointed_out(why):
    pairs = [("will", "@pilot"), ("pilot", "@will")]
    hero = character(*[rule("statisticModifier", statistic=name, value=formula) for name, formula in pairs])
    assert "depends on itself" in why(hero).notes[0]


def test_a_context_without_its_prefix_is_pointed_out():
    result = run(
        "why", "examples/swse/scout.yaml", "perception", "--packs=examples/swse/packs", "--option=sound", "--json"
    )
    assert "--option context:sound" in result.objects[0]["notes"][0]


def test_other_spellings_are_read(value):
    scores = {"Strength": 14, "DEX": 10, "con": 10, "int": 10, "wis": 10, "cha": 10}
    assert value(character(abilities=scores, weapons="knife", feats=None), "attack:knife") == 6


def test_text_stays_text(why):
    name = 'Bo"). :- a. % {0} \\'
    answer = why(character(will(1, name, id=name, context={"type": name}), name=name), "will", name)
    assert (answer.name, answer.total) == (name, 15)
