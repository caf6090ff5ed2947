import pytest

from commands import CHECKOUT, run
from ruleslawyer.questions.research.vocabulary import VIEW

FIGHTER = "examples/pf2e/fighter.json"
# Twelve pigeons cannot share eleven holes, and clingo takes minutes to prove that.
PIGEONS = "{ in(Bird, 1..11) } 1 :- Bird = 1..12. :- Hole = 1..11, 2 { in(_, Hole) }. #maximize { 1, B : in(B, _) }."
WORKED = {
    "best-circumstances": (["-c", "options=3"], "helped/1", ["Rock Dwarf"]),
    "bonus-types": (["-c", "selector=ac"], "highest/3", ["circumstance", 2, "Effect: Cover"]),
    "gateway-feats": (["-c", "least=1"], "gateway/2", [1, "Shield Block"]),
    "grant-chains": ([], "chain/3", [3, 4, "Dying"]),
    "one-option-away": (["examples/pf2e/rogue.json"], "one_away/3", ["Nimble Dodge", "nimble-dodge", "ac"]),
    "power-by-level": (
        ["examples/pf2e/rogue.json", "-c", "skill=thievery"],
        "earliest/4",
        [1, "common", 3, "Charlatan's Gloves"],
    ),
    "wasted-bonuses": (
        [FIGHTER, "--with", "heroism=6", "--with", "bless"],
        "wasted/4",
        ["effect:spell-effect-bless", "effect:spell-effect-heroism", "status", 5],
    ),
}


@pytest.fixture
def query(tmp_path):
    def ask(program, *arguments):
        (file := tmp_path / "mine.lp").write_text(program, encoding="utf-8")
        return run("query", file, *arguments)

    return ask


@pytest.mark.parametrize("name", sorted(file.stem for file in (CHECKOUT / "examples/research").glob("*.lp")))
def test_the_worked_questions_have_answers(name):
    arguments, table, row = WORKED[name]
    (answer,) = run("query", f"examples/research/{name}.lp", *arguments, "--json").objects
    assert (answer["complete"], answer["view"], answer["notes"]) == (True, 1, [])
    assert row in answer["models"][0]["atoms"].get(table, []), answer["models"]


def test_tables_keep_text_as_text(query):
    result = query(
        'said(Number, Text) :- Number = (10; 9; 11), Text = "[red]é\x1b[2J". -f(g(1)). x(1 + a).', "--rows", 2
    )
    assert result.status == 0
    assert "  Number  Text\n       9  [red]é\\x1b[2J\n      10  [red]é\\x1b[2J\n  and 1 more" in result.out
    assert "-f\n  g(1)\n" in result.out
    assert "\n1 model.\n" in result.out
    assert "line 1: operation undefined" in " ".join(result.out.split())


def test_all_optimal_models_are_listed(query):
    (answer,) = query("1 { pick(1..4) }. #minimize { N / 3 + 1, N : pick(N) }.", "-n", 0, "--json").objects
    assert sorted(model["atoms"]["pick/1"] for model in answer["models"]) == [[[1]], [[2]]]
    assert (answer["optimal"], answer["has_more"], answer["models"][0]["cost"]) == (True, False, [1])


def test_no_model_is_a_complete_answer(query):
    result = query(':- game("pf2e").', "--json")
    assert (result.status, result.objects[0]["models"], result.objects[0]["complete"]) == (1, [], True)


@pytest.mark.parametrize(
    ("program", "flags", "ran_out", "optimal"),
    [
        (":- A = 1..9999, B = 1..9999, C = 1..9999, A + B + C < A * B - A * B.", ["--time-limit", 0.1], "time", None),
        (PIGEONS, ["--time-limit", 0.5], "time", False),
        ("p(1..100000000).", ["--memory-limit", 64], "memory", None),
    ],
    ids=["grounding", "solving", "memory"],
)
def test_a_limit_gives_an_incomplete_answer(query, program, flags, ran_out, optimal):
    (answer,) = query(program, *flags, "--json").objects
    assert (answer["complete"], answer["ran_out"], answer["optimal"]) == (False, ran_out, optimal)


@pytest.mark.parametrize(
    ("program", "arguments", "message"),
    [
        ("a.\nb :- itme(_, _, _).", [], "mine.lp: line 2: there is no predicate itme/3. Did you mean item(Item,"),
        ('total("ac", 99).', [FIGHTER], "total(Statistic, Number) belongs to the view"),
        ("a :- has(_).", [], "has(Item) is about a creature"),
        ("a :- satisfied(_, _).", [], "only where the query derives ask(World, Condition)"),
        ("a.\n#script (python)\n#end.", [], "mine.lp: line 2, column 1: a query cannot hold a #script"),
        (" ", [], "mine.lp: the file is empty"),
        ("a.", ["--time-limit", "nan"], "--time-limit: it should be above 0"),
        ("a.", ["-c", "n"], "expected NAME=VALUE"),
    ],
)
def test_mistakes_name_their_cause(query, program, arguments, message):
    result = query(program, *arguments)
    assert (result.status, result.out) == (2, "")
    assert message in result.err


def test_the_game_is_one_whose_packs_are_given_and_the_others_are_named(query):
    program, saga, cards = "#show game/1.", ("--packs", "examples/swse/packs"), ("--packs", "examples/p2v/parties")
    (answer,) = query(program, *saga, *cards, "--json").objects
    assert answer["models"][0]["atoms"] == {"game/1": [["swse"]]}
    assert answer["notes"] == ["The packs of p2v are left out; `--game p2v` gives those."]


def test_a_suggestion_is_spelt_as_it_has_to_be_typed(query):
    notes = query('a(I) :- item(I, "Feat", _), level(I, "1").', "--limit", 1, "--json").objects[0]["notes"]
    assert [note.rpartition('Type "Feat"')[2].rpartition('Level "1"')[2] for note in notes] == [
        '. Did you mean "feat"?',
        ": it is a number, so write 1.",
    ]


def test_the_help_lists_the_whole_view():
    text = run("query", "--help").out
    assert [name for name, predicate in VIEW.items() if f"  {predicate}\n" not in text] == []
