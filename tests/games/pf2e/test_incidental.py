"""Flat checks, healing received, the DCs that items state, and blasts."""

from games.pf2e.builders import adventurer, change, character, feat, flat, item, rule

BLAST = "flags.pf2e.kineticist.elementalBlast"


def test_a_flat_check_takes_fortune_and_no_modifier(kb):
    knack = feat(flat(2, "dying-recovery-check"), rule("RollTwice", selector="flat-check", keep="higher"))
    answer = kb.load(character(knack)).why("dying-recovery-check")
    assert answer.total == 0
    assert sorted(each.verdict for each in answer.modifiers) == ["applies", "suppressed"]


def test_healing_received_stacks_and_can_read_the_rank_of_the_spell(total):
    halo = flat("2 * @spell.rank", "healing-received", type="status", slug="halo")
    hero = character(feat(halo, flat(1, "healing-received", type="status"), flat(5, "healing-received", slug="hardy")))
    assert total(hero, "healing-received", rank=3) == 11


def test_a_stated_dc_takes_modifiers_and_adjustments_unless_it_is_immutable(total):
    text = "@Check[reflex|dc:17|basic] @Check[will|dc:20|immutable] @Check[flat|dc:5]"
    snare = item("action", "Snare", description={"value": text})
    raised = rule("AdjustModifier", selector="snare-inline-dc", slug="base", mode="upgrade", value=12)
    hero = character(snare, feat(flat(-1, "all"), raised))
    assert [total(hero, f"dc:snare{part}") for part in ("", ":inline-2", ":inline-3")] == [21, 20, 5]


def kineticist(*rules):
    gate = feat(
        rule("SpecialStatistic", slug="impulse", extends="adventurer", type="attack-roll"),
        change(
            "override", {"element": "air", "dieFaces": 6, "damageTypes": ["slashing", "electricity"]}, f"{BLAST}.air"
        ),
        flat(1, "impulse-attack-roll", type="item"),
        flat(3, "elemental-blast-damage", predicate=["item:melee", "item:trait:air"]),
        *rules,
    )
    return character(adventurer(), item("action", "Elemental Blast"), gate, attributes={"str": 4})


def test_a_blast_attacks_with_the_impulse_statistic_and_deals_its_element(kb):
    hero = kb.load(kineticist())
    statistics = hero.sheet().statistics
    assert statistics["attack:elemental-blast:air"].total == 4 + 7 + 1
    assert statistics["damage:elemental-blast:air"].average == 6.5
    assert hero.why("damage:elemental-blast:air:ranged:slashing").figure.formula == "1d6 slashing"


def test_an_infusion_gives_a_blast_its_traits(kb, total):
    traits = {"melee": ["agile"], "ranged": ["propulsive"]}
    hero = kineticist(change("override", {"traits": traits}, f"{BLAST}.infusion"))
    assert total(hero, "attack:elemental-blast:air", nth_attack=2) == 8
    assert kb.load(hero).why("damage:elemental-blast:air:ranged").figure.average == 5.5


def test_an_alteration_sees_the_options_of_a_spell(kb):
    def spell(name, **system):
        return item("spell", name, level={"value": 2}, **system)

    wider = rule(
        "ItemAlteration",
        itemType="spell",
        property="other-tags",
        mode="add",
        value="wide",
        predicate=["item:area:type:cone", "item:rank:2"],
    )
    hero = character(spell("Gust", area={"type": "cone", "value": 15}), spell("Dart"), feat(wider))
    assert [each.verdict for each in kb.load(hero).why("alterations").modifiers] == ["applies", "predicate-failed"]


def test_a_blast_without_an_element_says_what_it_needs(kb):
    impulse = feat(rule("SpecialStatistic", slug="impulse", type="attack-roll", attribute="con"))
    hero = kb.load(character(item("action", "Elemental Blast"), impulse))
    assert "--with kinetic-aura" in hero.why("damage:elemental-blast").figure.display
