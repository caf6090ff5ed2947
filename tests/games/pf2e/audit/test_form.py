"""The checks of form, on small modules."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ruleslawyer import KnowledgeBase
from ruleslawyer.games.pf2e.audit.form.checks import CHECKS
from ruleslawyer.games.pf2e.audit.survey import survey
from ruleslawyer.games.pf2e.tables import table


def item(*rules, name="Knack", kind="feat", text="", top=None, **system):
    system = {"rules": list(rules), "description": {"value": text}, **system}
    return {"name": name, "type": kind, "system": system, **(top or {})}


def actor(*items, kind="character"):
    return {"name": "Hero", "type": kind, "system": {}, "items": list(items)}


def flat(selector="will", value=1, **fields):
    return {"key": "FlatModifier", "selector": selector, "value": value, **fields}


def write(path, value=1):
    return {"key": "ActiveEffectLike", "mode": "override", "path": path, "value": value}


def grant(uuid, **fields):
    return {"key": "GrantItem", "uuid": uuid, **fields}


def package(folder, name, manifest, **packs):
    for pack, documents in packs.items():
        (folder / "packs" / pack).mkdir(parents=True)
        (folder / "packs" / pack / "all.json").write_text(json.dumps(documents))
    listed = [{"name": pack, "path": f"packs/{pack}", "type": "Item"} for pack in packs]
    (folder / manifest).write_text(json.dumps({"id": name, "packs": listed}))
    return folder


@pytest.fixture(scope="module")
def lint(tmp_path_factory):
    """The faults of some documents, as the pack `items` of the module `mine`. `system` stands for the compendium."""

    def faults(*documents, code=None, version=None, system=None):
        folder = tmp_path_factory.mktemp("form")
        packs = [package(folder / "pf2e", "pf2e", "system.json", **system)] if system else []
        packs.append(package(folder / "mine", "mine", "module.json", items=documents))
        with KnowledgeBase(packs) as knowledge:
            found = survey(knowledge._library, lambda entry: entry.package == "module:mine")
            found.system_version, found.has_compendium = version, system is not None
            return [fault for check in CHECKS if code in (None, *check.codes) for fault in check.run(found)]

    return faults


CHOICE = {"key": "ChoiceSet", "flag": "beast", "choices": [{"value": {"damageType": "fire"}}]}
SELECTIONS = "flags.pf2e.rulesSelections"
DICE = {"key": "DamageDice", "selector": "damage"}
BRACKETS = {"brackets": [{"start": 1, "value": 1}]}
# An item, then its one fault: the code, the field, and words of the message or the fix.
FAULTY = [
    (item(flat(type="circumstnace")), "invalid-rule", "type", "Write `circumstance`"),
    (item({**DICE, "diceSize": "d8"}), "invalid-rule", "diceSize", "Write `dieSize`"),
    (item({**DICE, "dieSize": "d7"}), "invalid-rule", "dieSize", "is no die"),
    (item({"key": "RollTwice", "selector": "will", "kepe": "higher"}), "invalid-rule", "kepe", "Write `keep`"),
    (item({"key": "Note", "selector": "will"}), "invalid-rule", "text", "It needs `text`"),
    (item({"key": "FlatModifier", "selector": "will"}), "invalid-rule", "value", "It needs `value`"),
    (item(flat(predicate="raging")), "invalid-rule", "predicate", "Put it in [ ]"),
    (item(flat(predicate=[{"gte": ["self:level", "{item|level} + 2"]}])), "invalid-rule", "predicate", "arithmetic"),
    (item({**CHOICE, "choices": [{"predicate": [{"nto": "a"}]}]}), "invalid-rule", "choices.0.predicate", "nto"),
    (item(flat(value="2 * {item|level}")), "invalid-rule", "value", "Write `2 * @item.level`"),
    (item(flat(value="ciel(@actor.level / 2)")), "invalid-rule", "value", "“ciel” is not a known function"),
    (item(flat(value="floor(@actor.level")), "invalid-rule", "value", "cannot be read"),
    (item({"key": "Resistance", "type": "fier", "value": 1}), "invalid-rule", "type", "Write `fire`"),
    (
        item({"key": "RollOption", "option": "a", "count": True, "toggleable": True}),
        "invalid-rule",
        "count",
        "cannot go",
    ),
    (item(grant("Compendium.far.away.Item.Thing"), kind="weapon"), "invalid-rule", "key", "physical"),
    (item(top={"system": {"rules": flat()}}), "invalid-rule", "system.rules", "a list"),
    (item({"key": "flatmodifier"}), "unknown-key", "key", "Write `FlatModifier`"),
    (item("text"), "unknown-key", "", "has none"),
    (item(flat(["will", "atheltics"])), "unknown-selector", "selector", "Write `athletics`"),
    (item(flat("{item|id}-damage")), "unknown-selector", "selector", "makes none"),
    (item(text="@Check[Refex|dc:20]"), "unknown-selector", "system.description.value", "Write `reflex`"),
    (item(write("system.skills.theivery.rank")), "unknown-path", "path", "Write `system.skills.thievery.rank`"),
    (item(write("system.attributes.reach.value")), "unknown-path", "path", "nor any rule reads"),
    (item(flat(value="-@item.flgas.pf2e.size")), "unknown-path", "value", "Write `@item.flags.pf2e.size`"),
    (item(flat(value="@origin.level")), "unknown-path", "value", "Write `@item.origin.level`"),
    (item(flat(value="@item.origin.levle")), "unknown-path", "value", "Write `@item.origin.level`"),
    (item(flat(value="@item.system.runes.potency")), "unknown-path", "value", "only gear"),
    (item(flat(value="@weapon.system.runes.potency.value")), "unknown-path", "value", "plain value"),
    (item(CHOICE, flat(value=f"@item.{SELECTIONS}.animal")), "unknown-path", "value", f"{SELECTIONS}.beast"),
    (item(CHOICE, flat(value=f"@item.{SELECTIONS}.beast.damage")), "unknown-path", "value", "damageType"),
    (item(grant("Compendium.mine.items.Item.Knak")), "dangling-reference", "uuid", "Item.Knack"),
    (item(grant("Item.aaaaaaaaaaaaaaaa")), "dangling-reference", "uuid", "author's world"),
    (item(selfEffect={"uuid": "Compendium.mine.items.Item.Gone"}), "dangling-reference", "system.selfEffect.uuid", ""),
    (item(text="@Compendium[mine.items.Gone]{it}"), "dangling-reference", "system.description.value", "Gone"),
    (
        item(kind="class", items={"a": {"uuid": "Compendium.mine.items.Item.Gone"}}),
        *("dangling-reference", "system.items.a.uuid", "Gone"),
    ),
    (item({"key": "Striking", "selector": "damage", "value": 1}), "retired-syntax", "key", "runes-striking"),
    (item({"key": "ToggleProperty"}), "retired-syntax", "key", "RollOption"),
    (item(flat(value=BRACKETS)), "retired-syntax", "value", "brackets"),
    (item(flat(predicate={"all": ["raging"]})), "retired-syntax", "predicate", "Write a list"),
    (item(flat("mundane-attack")), "retired-syntax", "selector", "strike-attack-roll"),
    (item(write("system.martial.simple.rank"), schema={}), "retired-syntax", "path", "proficiencies.attacks"),
    (item(flat(value="@actor.attributes.speed.total")), "retired-syntax", "value", "system.movement"),
    (item(flat(), text="You gain a +1 status bonus to Will saves."), "differs-from-text", "type", "to status"),
    (item(flat(type="item"), text="It gives a +2 item bonus to Will saves."), "differs-from-text", "value", "to 2"),
    (item(flat(type="item"), text="Take a –1 item penalty to Will saves."), "differs-from-text", "value", "to -1"),
    (
        item({"key": "BaseSpeed", "selector": "fly", "value": 20}, text="You gain a fly Speed of 30 feet."),
        *("differs-from-text", "value", "to 30"),
    ),
]
SOUND = [
    item(flat(type="{item|flags.mine.type}", value="-{item|level}")),
    item(flat(predicate=[{"eq": ["{item|name}", "Knack (Greater)"]}, {"gte": ["self:level", -1]}])),
    item({"key": "ChoiceSet", "allowedDrops": {"predicate": ["item:type:feat"]}}),
    item({"key": "Nonsense", "ignored": True}),
    item(grant("Compendium.far.away.Item.Thing", inMemoryOnly=True), kind="weapon"),
    item(flat(["cooking-lore-check", "sword-weapon-group-damage", "dex-based", "fly-speed", "will-dc"])),
    item(flat(["sailing", "sailing-lore"])),
    item({"key": "Strike", "slug": "tusk"}, flat(["tusk-damage", "{item|id}-attack"])),
    item({"key": "SpecialStatistic", "slug": "luck"}, flat("luck-dc")),
    item(flat("juggling-check"), text="Roll @Check[juggling|dc:20]."),
    item(flat("hoof-damage"), kind="effect"),
    item(CHOICE, {**DICE, "damageType": f"{{item|{SELECTIONS}.beast.damageType}}"}),
    item(CHOICE, flat(value=f"2*@actor.skills.{{item|{SELECTIONS}.beast}}.rank*2")),
    item(write("system.attributes.grit"), flat(value="@actor.attributes.grit + @actor.flags.mine.bonus")),
    item(write("flags.pf2e.totem", {"size": 1}), flat(value="@actor.flags.system.totem.size")),
    item(write("flags.mine.range", "1-2")),
    item(grant("Compendium.pf2e.feats-srd.Item.Toughness"), text="@UUID[Compendium.pf2e.spells-srd.Item.Absent]"),
    item(flat(type="status"), flat(value=2), text="You gain a +1 status bonus to Will saves."),
    item(flat(type="item", value=2), text="A +1 item bonus to Will saves. It increases with your level."),
    item(flat(type="status", value=-2), text="You take a -2 status bonus to Will saves."),
    item(flat("speed", 5), text="Your Speed increases by 5 feet. Allies gain a +5-foot status bonus to Speed."),
]
SYSTEM = {"feats-srd": [item(name="Toughness")]}


@pytest.mark.parametrize(("document", "code", "at", "words"), FAULTY)
def test_a_fault_is_reported_once_with_its_place(lint, document, code, at, words):
    (fault,) = lint(document)
    assert (fault.code, fault.at) == (code, at)
    assert words in f"{fault.message} {fault.fix}"
    assert json.dumps(fault.witness) != "{}"


def test_sound_items_have_no_faults(lint):
    assert [fault.message for fault in lint(*SOUND, system=SYSTEM)] == []


def test_what_a_module_could_add_is_no_error(lint):
    rules = [{"key": "Teleport"}, flat(colour="red"), flat(damageType="cosmic"), flat("reloading")]
    faults = lint(item(*rules), system=SYSTEM)
    assert {fault.rule: fault.severity for fault in faults} == {0: "warning", 1: "note", 2: "warning", 3: "warning"}


def test_what_only_the_compendium_could_provide_is_judged_only_with_it(lint):
    knack = item(flat("impulse"), flat(value="@actor.flags.pf2e.rage"), grant("Compendium.pf2e.feats-srd.Item.Gone"))
    assert lint(knack) == []
    codes = [fault.code for fault in lint(knack, system=SYSTEM)]
    assert codes == ["unknown-selector", "unknown-path", "dangling-reference"]


def test_a_flag_that_holds_an_object_has_only_its_fields(lint):
    reader = item(flat(value="@actor.flags.pf2e.beast.damage"), name="Reader")
    (fault,) = lint(item({**CHOICE, "actorFlag": True}), reader, system=SYSTEM)
    assert fault.fix == "Read `flags.pf2e.beast.damageType`."


def test_a_link_into_a_pack_that_is_partly_there_is_no_fault(lint):
    links = " ".join(f"@UUID[Compendium.pf2e.feats-srd.Item.Lost {number}]" for number in range(3))
    system = {"feats-srd": [item(name="Toughness", text=links)]}
    assert lint(item(grant("Compendium.pf2e.feats-srd.Item.Gone")), system=system) == []


@pytest.mark.parametrize(
    ("rule", "code", "severity", "fix"),
    [
        ({"key": "RollOption", "option": "x", "domain": "dammage"}, "unknown-selector", "warning", "`damage`"),
        (flat("{item|id}-atack"), "unknown-selector", "warning", "`{item|id}-attack`"),
        (flat(value="@item.flags.pf2e.ruleSelections.x"), "unknown-path", None, ".rulesSelections.x`"),
        (flat(value="@level"), "unknown-path", None, "`@actor.level`"),
        (flat(value="@abilities.str.mod"), "unknown-path", None, "`@actor.abilities.str.mod`"),
        (flat(predicate=["target:condition:flat-footed"]), "retired-syntax", None, "`off-guard`"),
        (flat("damage", damageType="positive"), "retired-syntax", None, "`vitality`"),
        (flat(key="PF2E.RuleElement.FlatModifier"), "retired-syntax", None, "Leave out"),
        ({"key": "RollOption", "option": "x", "selector": "will"}, "invalid-rule", "note", "`domain`"),
        ({"key": "Sense", "selector": "scent", "value": 30}, "invalid-rule", "warning", "`range`"),
        (flat(requireInvestment=False), "invalid-rule", "note", "`requiresInvestment`"),
        (grant("Compendium.pf2e.feats.Item.Toughness"), "dangling-reference", None, ".feats-srd."),
        (grant("Compendium.mine.itmes.Item.Knack"), "dangling-reference", "warning", "mine.items.Item.Knack"),
        (grant("Compedium.mine.items.Item.Knack"), "dangling-reference", None, "`Compendium.mine."),
    ],
)
def test_a_slip_comes_with_its_mending(lint, rule, code, severity, fix):
    (fault,) = lint(item(rule))
    assert (fault.code, fault.severity) == (code, severity)
    assert fix in fault.fix


def test_names_of_a_modules_own_are_no_slips(lint):
    own_domain = {"key": "RollOption", "option": "x", "domain": "moon-phase"}
    assert lint(item(own_domain, flat(predicate=["mood:positive"]), grant("Compendium.mine.items2.Item.Knack"))) == []


def test_a_misspelt_pack_of_the_system(lint):
    (fault,) = lint(item(grant("Compendium.pf2e.fets-srd.Item.Other")), system={"feats-srd": [item(name="Other")]})
    assert "pf2e.feats-srd.Item.Other" in fault.fix


def test_a_write_that_just_misses_a_flag_that_is_read(lint):
    sound = item(write("flags.pf2e.tide.level1"), flat(value="@actor.flags.pf2e.tide.level1"), name="Tide")
    (fault,) = lint(sound, item(write("flags.pf2e.tied.level1"), write("flags.pf2e.tide.level2")), system={})
    assert (fault.code, fault.rule, fault.fix) == ("unknown-path", 0, "Write `flags.pf2e.tide.level1`.")


def test_retired_syntax_that_an_import_migrates_is_a_note(lint):
    rule = write("system.skills.ath.rank")
    found = lint(item(rule, schema={"version": 0.833}), item(rule, name="Pasted"))
    assert [(fault.piece.name, fault.severity) for fault in found] == [("Knack", "note"), ("Pasted", None)]


def test_a_link_in_prose_that_the_system_may_redirect_is_a_note(lint):
    text = "@UUID[Compendium.pf2e.feats-srd.Item.aaaaaaaaaaaaaaaa]"
    (fault,) = lint(item(text=text), system={"feats-srd": [item(name="Other")]})
    assert (fault.code, fault.severity) == ("dangling-reference", "note")


def test_a_stat_block_aims_at_its_own_attacks(lint):
    stomp = item(flat(["boot-damage", "iron-boot-attack"]), kind="action")
    (fault,) = lint(actor(item(name="Iron Boot", kind="melee"), stomp, kind="npc"), item(name="Boot", kind="weapon"))
    assert fault.fix == "Write `iron-boot-damage`."


@pytest.mark.parametrize(("version", "count"), [((7, 4, 3), 0), ((7, 5), 1), ((7,), 1), ((6,), 0)])
def test_syntax_is_retired_from_its_version_on(lint, version, count):
    assert len(lint(item(flat(value="@actor.attributes.speed.total")), version=version)) == count


def test_an_id_is_unique_within_its_pack_or_actor(lint):
    first, second = (item(name=name, top={"_id": "a" * 16}) for name in ("First", "Second"))
    assert lint(first, actor(second)) == []
    assert [fault.witness["items"] for fault in lint(first, second, actor(second, first))] == [
        ["First", "Second"],
        ["Second", "First"],
    ]


def test_a_copy_is_stale_only_by_its_rules(lint):
    toggle = {"key": "RollOption", "option": "stance", "toggleable": True}
    prize = item(name="Prize", top={"_id": "p" * 16})
    original = item(CHOICE, toggle, grant("Compendium.mine.items.Item.Prize"), flat(value=2), top={"_id": "k" * 16})
    played = [
        {**CHOICE, "selection": "wolf"},
        {**toggle, "value": True, "domain": "all"},
        grant(f"Compendium.mine.items.{'p' * 16}", flag="prize"),
    ]
    source = {"_stats": {"compendiumSource": f"Compendium.mine.items.Item.{'k' * 16}"}}
    assert lint(prize, original, actor(item(*played, flat(["will"], 2), flat("ac"), top=source))) == []
    (fault,) = lint(prize, original, actor(item(*played, flat(value=1), top=source)))
    assert "its FlatModifier differs in `value`" in fault.message
    assert [rule["value"] for rule in fault.witness["only_in_pack"]] == [2]


WORDS = st.sampled_from(["", "will", "@", "@actor.", "{item|}", "{item|id}-damage", "flags.", "Compendium.a.b.", "*["])
NAMES = """selector selectors value predicate type path uuid choices flag option mode property itemType brackets damage
    override slug label gte not actorFlag suboptions rollOption text effects adjustment outcome"""
FIELDS = st.sampled_from(NAMES.split())
JUNK = st.recursive(
    st.none() | st.booleans() | st.integers(-3, 3) | WORDS,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(FIELDS, inner, max_size=2),
    max_leaves=4,
)


def test_no_content_makes_a_check_crash(lint):
    source = {"_stats": {"compendiumSource": "Compendium.mine.items.Item.Original"}}
    documents = [item(flat(), name="Original"), item(flat("luck"), flat(value="@actor.flags.pf2e.luck"))]

    @given(st.dictionaries(FIELDS, JUNK, max_size=6), JUNK)
    def collect(fields, junk):
        rules = [{"key": key, **fields} for key in table("elements")["elements"]]
        documents.append(item(*rules, junk, text="A +1 status bonus to Will saves.", selfEffect=junk, top=source))
        documents.append(item(kind="class", text=junk, items=junk, top={"_stats": junk}))

    collect()
    faults = lint(*documents, actor(*documents[-20:]), system=SYSTEM)
    assert {"invalid-rule", "unknown-key", "stale-copy"} <= {fault.code for fault in faults}


def test_a_real_pack_has_its_known_bug_and_few_faults(corpus):
    with KnowledgeBase([corpus / "pf2e" / "packs" / "feat-effects"]) as knowledge:
        found = survey(knowledge._library, lambda entry: entry.source > 0)
        faults = [fault for check in CHECKS for fault in check.run(found)]
    assert ("unknown-path", "Effect: Leech-Clip") in {(fault.code, fault.piece.name) for fault in faults}
    assert len({fault.piece.name for fault in faults}) < 20
