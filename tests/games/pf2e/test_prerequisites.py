"""The grammar of prerequisite text, on made-up items."""

import itertools
import random

import pytest

from ruleslawyer import resources
from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.games.pf2e.builds.terms import Term
from ruleslawyer.games.pf2e.prerequisites.phrases import PhraseTable
from ruleslawyer.games.pf2e.prerequisites.predicate import as_predicate
from ruleslawyer.games.pf2e.prerequisites.reader import Reader
from ruleslawyer.games.pf2e.prerequisites.wording import describe
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.requirement import AtLeast, Group, Owns, Story, leaves


def term(name, type="feat", category="class", traits=(), tags=()):
    return Term(name, sluggify(name), type, category, 1, list(traits), list(tags))


TERMS = [
    *(term(name) for name in ("Grit", "Pluck", "Hue and Cry", "Stop, Thief", "Vicious Swing", "Familiar", "Assurance")),
    *(term(f"{name} Dedication", traits=["dedication"]) for name in ("Juggler", "Mime", "Stilt Walker")),
    *(term(f"{name} Stance", traits=["stance"]) for name in ("Heron", "Newt", "Yak")),
    *(term(name, "class") for name in ("Tinker", "Piper")),
    *(term(f"Knack ({name})", traits=[name.lower()]) for name in ("Tinker", "Piper")),
    term("Knack (Mime)"),
    term("Flair", traits=["tinker"]),
    term("Flair (Piper)", traits=["piper"]),
    *(
        term(f"{name} Innovation", category="classfeature", tags=["tinker-innovation"])
        for name in ("Cog", "Kite", "Pump")
    ),
    term("Dirge", category="classfeature", tags=["piper-tune"]),
    term("Wind Up", category="classfeature"),
    term("Wind Up", "action"),
    term("Moleman", "ancestry", traits=["moleman"]),
    *(term(name, "heritage") for name in ("Deep Moleman", "Pale Moleman", "Snout")),
    term("Starborn", "heritage", traits=["starborn"]),
    term("Juggler", "background"),
    *(term(name, "deity") for name in ("Oru", "Vesh")),
    term("Spark", "spell", traits=["fire"]),
    term("Drizzle", "spell", traits=["water"]),
    term("Hook", "weapon", "martial"),
]
ASKER = term("Asker")


def clause(text, feat=ASKER, own=()):
    (only,) = Reader(TERMS, own).clauses([text], feat)
    return only


def meaning(text, feat=ASKER, own=()):
    found = clause(text, feat, own)
    assert found.kind == "checked"
    return as_predicate(found.requirement)


def gte(quantity, amount):
    return {"gte": [quantity, amount]}


def skill(name, rank=1):
    return gte(f"skill:{name}:rank", rank)


def one_of(*parts):
    return [{"or": list(parts)}]


MEANINGS = {
    "GRIT.": ["feat:grit"],
    "@UUID[Compendium.x.y.Item.abc]{Grit}": ["feat:grit"],
    "Grit skill feat": ["feat:grit"],
    "Power Attack": ["feat:vicious-swing"],
    "Hue and Cry or Grit": one_of("feat:hue-and-cry", "feat:grit"),
    "Stop, Thief, Grit, or Pluck": one_of("feat:stop-thief", "feat:grit", "feat:pluck"),
    "Grit, Pluck": ["feat:grit", "feat:pluck"],
    "Grit or Pluck; Hue and Cry": [*one_of("feat:grit", "feat:pluck"), "feat:hue-and-cry"],
    "Grit or Pluck, trained in Arcana and Nature": [
        *one_of("feat:grit", "feat:pluck"),
        skill("arcana"),
        skill("nature"),
    ],
    "Juggler or Stilt Walker Dedication": one_of("feat:juggler-dedication", "feat:stilt-walker-dedication"),
    "Juggler background": ["background:juggler"],
    "Mime archetype": ["feat:mime-dedication"],
    "cog, kite, or pump innovation": one_of(*(f"feature:{name}-innovation" for name in ("cog", "kite", "pump"))),
    "dirge tune": ["feature:dirge"],
    "any piper tune": ["has-tag:piper-tune"],
    "Wind Up": one_of("feature:wind-up", "has-action:wind-up"),
    "deep or pale moleman heritage": one_of("heritage:deep-moleman", "heritage:pale-moleman"),
    "snout heritage, deep moleman heritage, or Grit": one_of("heritage:snout", "heritage:deep-moleman", "feat:grit"),
    "snout moleman heritage": ["heritage:snout"],
    "any heritage except snout": [{"not": "heritage:snout"}],
    "you have a versatile heritage": ["heritage:starborn"],
    "Assurance (Arcana)": ["choice:assurance:arcana"],
    "master in Crafting or Cheese Lore": one_of(skill("crafting", 3), skill("cheese-lore", 3)),
    "trained in Tea Lore or Cheese Rind Lore": one_of(skill("tea-lore"), skill("cheese-rind-lore")),
    "trained in Tea or Cheese Lore": one_of(skill("tea-lore"), skill("cheese-lore")),
    "expert in any Lore skill": [skill("lore", 2)],
    "trained in Society as well as either Arcana, Nature, or Religion": [
        skill("society"),
        *one_of(skill("arcana"), skill("nature"), skill("religion")),
    ],
    "trained in Arcana or expert in Nature": one_of(skill("arcana"), skill("nature", 2)),
    "untrained in Arcana": [{"not": skill("arcana")}],
    "legendary in Perception": [gte("perception:rank", 4)],
    "expert in Fortitude or Will saves": one_of(gte("save:fortitude:rank", 2), gte("save:will:rank", 2)),
    "trained in medium or heavy armor": one_of(gte("defense:medium:rank", 1), gte("defense:heavy:rank", 1)),
    "trained in simple and martial weapons": [gte("attack:simple:rank", 1), gte("attack:martial:rank", 1)],
    "expert in hooks": one_of(
        gte("attack:martial:rank", 2), {"and": [gte("attack:any:rank", 2), "gm:that-proficiency-is-with-the-hook"]}
    ),
    "Strength 14": [gte("attribute:str:mod", 2)],
    "Wisdom or Charisma +3": one_of(gte("attribute:wis:mod", 3), gte("attribute:cha:mod", 3)),
    "Small size": [gte("self:size", 1), {"not": gte("self:size", 2)}],
    "low-light vision or scent": one_of("sense:low-light-vision", "sense:scent"),
    "You don’t have a swim Speed.": [{"not": "speed:swim"}],
    "neither Grit nor Pluck": [{"not": {"or": ["feat:grit", "feat:pluck"]}}],
    "ability to cast spark and drizzle": ["spell:spark", "spell:drizzle"],
    "able to cast arcane or primal spells": one_of("self:caster:tradition:arcane", "self:caster:tradition:primal"),
    "at least one spell with the fire or water trait": one_of("has-spell-trait:fire", "has-spell-trait:water"),
    "you have a focus pool": ["focus-pool"],
    "a familiar": ["self:has-familiar"],
    "Familiar": ["feat:familiar"],
    "worshipper of Oru or Vesh": one_of("deity:oru", "deity:vesh"),
    "deity who grants the sun or moon domain": one_of("deity:domain:sun", "deity:domain:moon"),
    "Gnomish or Fey language": one_of("language:gnomish", "language:fey"),
    "at least one stance feat": ["has-trait:stance"],
    "member of the Guild, trained in Society": ["gm:member-of-the-guild", skill("society")],
    "Grit or Coastal origin": one_of("feat:grit", "gm:coastal-origin"),
}


@pytest.mark.parametrize("text", MEANINGS)
def test_each_kind_of_phrase(text):
    assert meaning(text) == MEANINGS[text]


@pytest.mark.parametrize("text", ["at least two stances", "two of Heron Stance, Newt Stance, and Yak Stance"])
def test_a_count_becomes_combinations(text):
    stances = [f"feat:{name}-stance" for name in ("heron", "newt", "yak")]
    assert meaning(text) == one_of(*({"and": list(pair)} for pair in itertools.combinations(stances, 2)))


def test_a_count_of_very_many_becomes_a_measure():
    options = [f"feat:f{number}" for number in range(40)]
    assert as_predicate(Group(tuple(map(Owns, options)), 3)) == [gte("count:" + "+".join(options), 3)]


def test_a_shared_name_is_that_of_the_feats_own_class_or_archetype():
    assert meaning("Knack", term("Asker", traits=["piper"])) == ["feat:knack-piper"]
    assert meaning("Knack") == one_of("feat:knack-mime", "feat:knack-piper", "feat:knack-tinker")
    assert meaning("Flair", term("Asker", traits=["piper", "tinker"])) == one_of("feat:flair", "feat:flair-piper")
    assert Reader(TERMS).clauses(["Mime Dedication", " ", "Knack"], ASKER)[1].requirement == Owns("feat:knack-mime")


@pytest.mark.parametrize("text", ["member of the Guild", "You have seen a whale or Grit", "good alignment"])
def test_what_no_file_records_is_a_story(text):
    assert clause(text) == (text, "story", Story(text))


@pytest.mark.parametrize(
    "text",
    [
        "Gritt",
        "Grit or Gritt",
        "worshipper of Nobody",
        "ability to cast sparkle",
        "trained in juggling",
        "Grit and Pluck or Familiar",
        "four of Grit and Pluck",
        "not " * 100 + "Grit",
        "Grit or " * 500 + "Grit",
    ],
)
def test_what_is_unknown_or_unclear_is_not_guessed(text):
    assert clause(text) == (text, "unparsed", Story(text))


def test_own_phrases_extend_and_override(tmp_path):
    file = tmp_path / "phrases.yaml"
    file.write_text("""
format: 1
phrases:
  Stout of heart.: {all: [Grit, {not: {option: "self:trait:undead"}}, {quantity: "self:level", at-least: 3}]}
  focus pool: {story: ask first}
  Pluck: {any: [Pluck, Grit]}
  ping: pong
  pong: ping
""")
    assert meaning("stout of heart", own=[file]) == ["feat:grit", {"not": "self:trait:undead"}, gte("self:level", 3)]
    assert clause("focus pool", own=[file]).kind == "story"
    assert meaning("not Pluck", own=[file]) == [{"not": {"or": ["feat:pluck", "feat:grit"]}}]
    assert clause("ping", own=[file]).kind == "unparsed"


@pytest.mark.parametrize(
    ("entries", "place", "cause"),
    [
        ("x: {opton: a}", "phrases.x.opton", "no such field"),
        ("x: {option: a, story: b}", "phrases.x", "exactly one of"),
        ("x: {quantity: a}", "phrases.x", "go together"),
        ("x: {any: [a], count: 2}", "phrases.x", "at least that many"),
        ("x: {all: [{option: two words}]}", "phrases.x.all[0].option", "two words"),
        ("x: a, X.: b", "phrases.X.", "listed twice"),
        ("x: null", "phrases.x", "an object"),
    ],
)
def test_a_mistake_in_own_phrases_is_named(tmp_path, entries, place, cause):
    file = tmp_path / "phrases.yaml"
    file.write_text(f"format: 1\nphrases: {{{entries}}}")
    with pytest.raises(RulesLawyerError, match=cause) as error:
        Reader(TERMS, [file])
    assert (error.value.file, error.value.place) == (str(file), place)


def test_the_built_in_table_is_in_the_users_format():
    assert PhraseTable.model_validate(resources.table("pf2e/prerequisites/phrases")).phrases


@pytest.mark.parametrize(
    ("leaf", "words"),
    [
        (Owns("feat:hue-and-cry"), "the feat Hue and Cry"),
        (Owns("has-tag:oracle-mystery"), "an oracle mystery"),
        (Owns("focus-pool"), "a focus pool"),
        (Owns("choice:hue-and-cry:loud"), "Loud chosen for Hue and Cry"),
        (Owns("homemade"), "the option homemade"),
        (AtLeast("skill:cheese-lore:rank", 2), "expert in Cheese Lore"),
        (AtLeast("attribute:str:mod", 2), "Strength +2"),
        (AtLeast("self:size", 3), "Large or larger"),
    ],
)
def test_wording(leaf, words):
    assert describe(leaf, {item.option: item.name for item in TERMS}.get) == words


def test_any_text_gives_a_clause_that_can_be_written_and_worded():
    chance = random.Random(1)
    words = [*" ".join(MEANINGS).split(), *["or", "and", ",", ";", "not", "(", ")", "$1", "{", "\\", "٣", "99"] * 4]
    reader, checked = Reader(TERMS), 0
    for _ in range(1000):
        pool = chance.choice([words, [*MEANINGS, *["or", "and", ","] * 20]])
        text = " ".join(chance.choices(pool, k=chance.randint(1, 5)))
        (found,) = reader.clauses([text], ASKER)
        assert found.text == text
        assert as_predicate(found.requirement)
        checked += found.kind == "checked"
        assert all(isinstance(leaf, Story) or describe(leaf, {}.get) for leaf, _ in leaves(found.requirement))
    assert checked > 50
