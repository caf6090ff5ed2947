import itertools
import json
import random

import pytest

from commands import run
from ruleslawyer import KnowledgeBase, RulesLawyerError
from ruleslawyer.games.p2v.parties import recruiting
from ruleslawyer.solver.search import Found, Search

WATCH, CARDS = "examples/p2v/parties/ferry-watch.yaml", "examples/p2v/parties/cards"
COSTS = dict(enumerate([9, 12, 14, 18, 21, 26, 32, 40, 48, 60, 72, 90, 108, 135, 160, 192], -1))
UPGRADES = dict(enumerate([2, 2, 3, 3, 4, 5, 6, 7, 8, 10, 12, 15, 18, 23, 27, 32], -1))
STATS = {"fight": 8, "armor": 15, "power": 13, "fortitude": 6, "reflex": 6, "will": 3, "hp": 20, "speed": 5}


def card(name="Guard", level=1, **fields):
    return {"game": "p2v", "name": name, "level": level, **STATS, **fields}


@pytest.fixture(scope="module")
def base():
    with KnowledgeBase() as knowledge:
        yield knowledge


@pytest.fixture
def party(base):
    def read(*members, points=100, **fields):
        creatures = [each if "card" in each else {"card": each} for each in members]
        return base.read({"game": "p2v", "points": points, "creatures": creatures, **fields})

    return read


@pytest.fixture
def veteran(base):
    return lambda now, **fields: base.read({"game": "p2v", "class": "fighter", "card": now, **fields}).validate()


def codes(answer):
    return [problem.code for problem in answer.problems]


def test_points_and_upgrades_by_level(party):
    members = [{"card": card(level=level), "hero-points": 2, "items": ["rope"]} for level in COSTS]
    costs = [each["cost"] for each in party(*members, points=2000).validate().figures["creatures"]]
    assert costs == [COSTS[level] + 3 * UPGRADES[level] for level in COSTS]


@pytest.mark.parametrize(
    ("member", "fields", "expected"),
    [
        ({"card": card(level=2), "count": 5}, {}, []),
        ({"card": card(level=2), "count": 6}, {}, ["over-budget"]),
        (card(level=10), {"points": 200}, []),
        (card(level=14), {"points": 200}, ["over-half"]),
        (card(level=14), {"points": 200, "play": "narrative"}, []),
        ({"card": card(level=10), "hero-points": 1}, {"points": 200}, ["over-half"]),
        ({"card": card(), "hero-points": 4}, {}, ["too-many-hero-points"]),
        ({"card": card(upgrades=["Sling"]), "upgrades": ["sling", "bow"]}, {}, ["unknown-upgrade"]),
        (card(points=5), {}, ["misprinted-cost"]),
        (card(features=["Minion"]), {}, ["no-commander"]),
    ],
)
def test_what_a_party_may_hold(party, member, fields, expected):
    assert codes(party(member, **fields).validate()) == expected


def test_a_faction_recruits_its_neighbours_and_the_true_neutral(party):
    names = [f"{law}-{good}" for law in ("lawful", "neutral", "chaotic") for good in ("good", "neutral", "evil")]
    names[4] = "true-neutral"
    answer = party(*[card(name, alignment=name) for name in names], points=200, alignment="lawful-evil").validate()
    refused = {problem.message.split()[0] for problem in answer.problems}
    assert set(names) - refused == {"lawful-evil", "lawful-neutral", "neutral-evil", "true-neutral"}
    assert {problem.rule for problem in answer.problems} == {"Alignments"}


@pytest.mark.parametrize(
    ("minion", "count", "points", "expected"),
    [
        ("Wolf", 1, 14, []),
        ("Wolf", 2, 14, ["too-many-minions"]),
        ("Hawk", 1, 28, ["missing-minion"]),
        ("Bear", 1, 28, ["not-commanded", "missing-minion"]),
    ],
)
def test_minions(party, minion, count, points, expected):
    ranger = card("Ranger", features=[{"name": "Commander", "text": "Starts with Wolf minion. May command hawks."}])
    answer = party(ranger, {"card": card(minion), "count": count, "minion-of": "ranger"}).validate()
    assert (answer.figures["points"], codes(answer)) == (points, expected)


@pytest.mark.parametrize(
    ("points", "players", "table"),
    [
        (150, 2, (24, 18, "corner")),
        (151, 2, (36, 24, "corner")),
        (500, 2, (36, 24, "corner")),
        (501, 2, (48, 36, "edge")),
        (150, 3, (36, 24, "corner")),
        (501, 4, (48, 36, "corner")),
    ],
)
def test_the_grid_and_deployment(party, points, players, table):
    figures = party(card(), points=points, players=players).validate().figures
    assert (figures["grid"]["width"], figures["grid"]["height"], figures["deployment"]["from"]) == table


def test_a_bad_party_names_the_place(party):
    with pytest.raises(RulesLawyerError, match=r"creatures\[0\].minion-of: nobody in the party"):
        party({"card": card(), "minion-of": "Nobody"})
    with pytest.raises(RulesLawyerError, match="needs its agreed `points`"):
        party(card(), points=None)


@pytest.mark.parametrize("seed", range(12))
def test_brute_force_confirms_the_best_party(party, tmp_path, seed):
    dice = random.Random(seed)
    budget, most, measure = dice.randint(50, 130), [None, 1, 2][seed % 3], ["hp", "will", "bodies", "hp"][seed % 4]
    kinds = ["lawful-good", "true-neutral", "lawful-neutral", "chaotic-evil"]
    pool = [
        card(f"Card {n}", dice.randint(-1, 6), hp=dice.randint(5, 90), will=dice.randint(-1, 9), alignment=kinds[n % 4])
        for n in range(6)
    ]
    (tmp_path / "pool.json").write_text(json.dumps(pool))
    answer = party(card(), points=budget, alignment="lawful-good").best(
        measure, pool=[str(tmp_path / "pool.json")], max_copies=most
    )
    legal = [each for each in pool if each["alignment"] != "chaotic-evil" and COSTS[each["level"]] * 2 <= budget]
    counts = itertools.product(*[range((most or budget // COSTS[each["level"]]) + 1) for each in legal])
    totals = [
        sum(n * each.get(measure, 1) for n, each in zip(numbers, legal, strict=True))
        for numbers in counts
        if sum(n * COSTS[each["level"]] for n, each in zip(numbers, legal, strict=True)) <= budget - 14
    ]
    assert (answer.total, answer.optimal, answer.validation.legal) == (max(totals) + STATS.get(measure, 1), True, True)


def test_the_saved_party_keeps_its_creatures_and_validates(tmp_path):
    saved = tmp_path / "best.yaml"
    found = run("best", WATCH, "damage", "--from", CARDS, "--points", 138, "--save", saved, "--json").objects[0]
    # The 79 points left buy three keepers with their otters (12 each) and a guard (6).
    assert (found["total"], found["optimal"]) == (30 + 42, True)
    assert found["creatures"][:3] == run("validate", WATCH, "--json").objects[0]["creatures"]
    replay = run("validate", saved, "--json")
    assert (replay.status, replay.objects[0]["creatures"]) == (0, found["creatures"])


def test_a_recruited_commander_brings_its_minions(party):
    answer = party(points=42, alignment="neutral-good").best("bodies", pool=[CARDS])
    assert [(each["name"], each["count"]) for each in answer.validation.figures["creatures"]] == [
        ("Otter Keeper", 2),
        ("River Otter", 2),
    ]


def test_there_may_be_no_party(party):
    for roster in (party(points=10), party(card(level=14))):
        answer = roster.best("hp", pool=[CARDS])
        assert (answer.party, answer.complete, answer.optimal) == (None, True, False)
    assert "only for a party" in run("best", "examples/pf2e/fighter.json", "ac", "--points", 5).err
    assert "not for a party" in run("best", WATCH, "hp", "--rarity", "rare").err


@pytest.mark.parametrize(
    ("level", "saves", "fight", "power", "hp"),
    [(2, 0, 1, 0, 35), (7, 2, 3, 2, 110), (9, 3, 4, 3, 150), (14, 5, 7, 4, 250)],
)
def test_advancement(veteran, level, saves, fight, power, hp):
    gains = {"fight": fight, "armor": fight, "power": power, "fortitude": saves, "reflex": saves, "will": saves}
    now = {stat: STATS[stat] + gain for stat, gain in gains.items()} | {"hp": hp}
    assert codes(veteran(card(level=level, **now), start=card())) == ["unspent-feat"] * (level // 2)
    stale = card(level=level, **now | {"fight": 8})
    assert codes(veteran(stale, start=card()))[0] == "wrong-stat"
    assert veteran(stale).legal and "unlike-class" in codes(veteran(stale))


def feat(name, level, skill=None):
    return {"name": name, "level": level, "skill": skill}


@pytest.mark.parametrize(
    ("feats", "expected"),
    [
        ([feat("Skill Training", 2, "acrobatics"), feat("Kip Up", 8)], []),
        ([feat("Skill Training", 10, "acrobatics"), feat("Kip Up", 8)], ["untrained"]),
        ([feat("Untrained Improvisation", 2)], ["feat-too-early"]),
        ([feat("Quick Jump", 3)], ["no-feat-slot"]),
        ([feat("Quick Jump", 2), feat("Feather Step", 2)], ["feat-slot-taken"]),
        ([feat("Quick Jump", 2), feat("Quick Jump", 4)], ["feat-repeated"]),
        ([feat("Assurance", 2, "lore"), feat("Assurance", 4, "nature")], []),
        ([feat("Draconic Momentum", 2)], ["lacks-feature"]),
        ([feat("Shield Block", 2)], ["feat-in-doubt"]),
    ],
)
def test_feats(veteran, feats, expected):
    answer = veteran(card(level=10, skills=["acrobatics"], features=["Shield Block"]), feats=feats)
    assert [code for code in codes(answer) if code not in ("unspent-feat", "unlike-class")] == expected


def test_feats_and_injuries_are_in_the_numbers(veteran):
    feats = [feat("Toughness", 2), feat("Fleet", 4), feat("Canny Acumen (Will)", 6)]
    expected = veteran(card(level=8), start=card(), feats=feats, injuries=["cursed"]).figures["expected"]
    assert [expected[stat] for stat in ("hp", "speed", "will", "reflex")] == [140, 6, 5, 7]


WOUNDED = {"eliminated": 3, "injury": 6}


@pytest.mark.parametrize(
    ("scenarios", "injuries", "expected"),
    [
        ([WOUNDED], {"weakened": "temporary"}, []),
        ([WOUNDED, {}], {}, []),
        ([WOUNDED, {"absent": True}], {"weakened": "temporary"}, []),
        ([WOUNDED, {"eliminated": 4}], {"weakened": "permanent"}, []),
        ([{"eliminated": 2}, {}], {}, ["played-out-of-action"]),
        ([{"eliminated": 4}], {}, ["injury-not-rolled"]),
        ([{"eliminated": 5, "injury": 1}], {}, ["needless-injury"]),
        ([{}, {}, {}], {}, ["level-due"]),
    ],
)
def test_injuries(veteran, scenarios, injuries, expected):
    answer = veteran(card(), scenarios=scenarios, injuries=list(injuries))
    assert (answer.figures["injuries"], codes(answer)) == (injuries, expected)


def test_the_log_bounds_the_level_and_the_injuries(veteran):
    answer = veteran(card(level=2), scenarios=[{}, WOUNDED], injuries=["fragile"])
    assert {"level-unearned", "injury-missing", "injury-unfounded"} <= set(codes(answer))


@pytest.mark.parametrize(
    ("tradition", "spell", "expected"),
    [
        ("primal", "Sleet", []),
        ("occult", "Sleet", ["other-tradition"]),
        ("primal", "Hail", ["spell-too-high"]),
        ("primal", "Rain", ["spell-not-known"]),
        (None, "Sleet", ["not-a-caster"]),
    ],
)
def test_learning_spells(veteran, tradition, spell, expected):
    spells = [{"name": "Sleet", "rank": 1}, {"name": "Hail", "rank": 3}]
    teacher = card("Hag", caster=tradition and {"rank": 3, "tradition": tradition}, spells=spells)
    learner = card(caster={"rank": 1, "tradition": "primal"})
    assert codes(veteran(learner, learned=[{"spell": spell, "from": teacher}])) == expected


def test_a_spell_may_be_learned_from_a_list_in_prose(veteran):
    caster = {"rank": 1, "tradition": "primal"}
    teacher = card("Hag", caster=caster, spells=[{"name": "Spells", "text": "🄳🄳 Sleet, hail; ∞ Gale"}])
    learned = [{"spell": name, "from": teacher} for name in ("sleet", "gale", "snow")]
    assert codes(veteran(card(caster=caster), learned=learned)) == ["spell-not-known"]


def test_a_cantrip_is_measured_as_heightened(party):
    spark = {"name": "Spark", "cantrip": True, "rank": 1, "cost": 2, "damage": 5, "heighten": {"every": 2, "damage": 5}}
    mage = card("Mage", caster={"rank": 4}, spells=[spark])
    assert party({"card": mage}, points=28).best("damage", pool=[f"{CARDS}/weir-golem.yaml"]).total == 10


# Fight, Armor, Power and the saves at first level, and HP at level 8.
CLASSES = {
    "alchemist": [6, 14, 13, 6, 6, 6, 107],
    "barbarian": [6, 14, 13, 9, 6, 6, 170],
    "bard": [4, 14, 19, 3, 6, 9, 107],
    "champion": [6, 18, 13, 6, 3, 6, 130],
    "cleric-cloistered": [4, 12, 18, 3, 6, 9, 107],
    "cleric-warpriest": [6, 15, 16, 6, 3, 9, 130],
    "druid": [4, 14, 18, 6, 6, 9, 107],
    "fighter": [8, 15, 13, 6, 6, 3, 130],
    "monk": [6, 17, 13, 6, 6, 6, 130],
    "ranger": [8, 15, 13, 6, 6, 6, 130],
    "rogue": [6, 15, 13, 3, 9, 6, 107],
    "sorcerer": [4, 12, 18, 3, 6, 6, 90],
    "wizard": [4, 12, 18, 3, 6, 6, 90],
}


@pytest.mark.parametrize("name", CLASSES)
def test_the_class_table(veteran, name):
    first, eighth = (veteran(card(level=level), **{"class": name}).figures["expected"] for level in (1, 8))
    assert [*list(first.values())[:6], eighth["hp"]] == CLASSES[name]


def test_when_time_runs_out_the_party_is_legal_and_not_called_optimal(party, monkeypatch):
    answers = [lambda search: Found(None, False), Search.best]
    monkeypatch.setattr(
        recruiting, "Search", type("Hurried", (Search,), {"best": lambda search: answers.pop(0)(search)})
    )
    answer = party(points=100).best("hp", pool=[CARDS])
    assert (answer.total, answer.optimal, answer.validation.legal) == (260, False, True)
