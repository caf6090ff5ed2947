"""Suitable characters for the sweep, from the plainest to the most complete, worked out from an item's data."""

import json
import re
from collections import defaultdict
from functools import cache
from typing import NamedTuple

from games.pf2e import builders
from ruleslawyer.games.slugs import camel_case, sluggify

LEVEL = 20
_STRIKE_SELECTOR = re.compile(
    r"(.+?)(-base|-base-type|-weapon-group|-group|-inline)?-(attack|attack-roll|damage|healing|dc)"
)
_ACTOR_PATH = re.compile(r"(?:@actor\.|\{actor\||origin\.|\"choices\": \")((?:flags|system|classDCs)[\w.-]*\w)")
_FIRST_NEED = re.compile(r'"predicate": \[(?:\{"or": \[)?"(feat|self:effect):([\w-]+)"')
_LINK = re.compile(r"Compendium\.pf2e\.[\w-]+\.Item\.([^\]\"]+)")
_MOST_HELPERS = 3


class Setting(NamedTuple):
    document: dict
    companions: tuple[str, ...]
    """Links to the items that are added before the one under test."""
    answer: int = 0
    """Which of the open answers each choice takes."""
    is_complete: bool = False
    """It has all that the item presupposes, and the item's toggles are on."""
    is_mirrored: bool = False
    """Its target has the item too, for the rules that act on the other creature's rolls."""


def rules_of(document):
    return document["system"].get("rules") or []


def traits_of(document):
    return (document["system"].get("traits") or {}).get("value") or []


def selectors_of(rule):
    aimed = rule.get("selectors") or rule.get("selector") or []
    return [aimed] if isinstance(aimed, str) else aimed


class Packs:
    """The compendium's items as plain documents, each with its `link`."""

    def __init__(self, folder):
        self.items, self.named, self.suppliers = [], defaultdict(list), defaultdict(list)
        self.folders = {pack.name for pack in (folder / "packs").iterdir()}
        for file in sorted((folder / "packs").rglob("*.json")):
            document = json.loads(file.read_text(encoding="utf-8"))
            if isinstance(document, dict) and "system" in document and "items" not in document:
                self._add(document, file.relative_to(folder / "packs").parts[0])

    def _add(self, document, pack):
        document |= {"pack": pack, "link": f"Compendium.pf2e.{pack}.Item.{document['_id']}"}
        self.items.append(document)
        self.named[sluggify(document["name"])].append(document)
        for supply in _supplies(document):
            self.suppliers[supply].append(document)

    def called(self, name, *types):
        return [each for each in self.named.get(sluggify(name), []) if not types or each["type"] in types]


def _supplies(document):
    """What a character has by having an item: attacks, data, statistics and other items."""
    system = document["system"]
    if document["type"] == "weapon":
        yield from (("strike", name) for name in (system["baseItem"], system["group"]) if name)
    for name in (system.get("subfeatures") or {}).get("proficiencies") or ():
        yield "statistic", name
    for rule in rules_of(document):
        key = rule["key"]
        if key == "Strike":
            label = sluggify(rule.get("label", "").rpartition(".")[2])
            yield from (("strike", name) for name in (rule.get("slug") or label, rule.get("baseType")) if name)
        elif key == "BattleForm":
            yield from (("strike", sluggify(name)) for name in (rule.get("overrides") or {}).get("strikes") or ())
        elif key == "ActiveEffectLike":
            yield "path", rule["path"]
        elif key == "ChoiceSet" and rule.get("actorFlag"):
            yield "path", f"flags.pf2e.{rule.get('flag') or camel_case(sluggify(document['name']))}"
        elif key == "SpecialStatistic":
            yield "statistic", rule["slug"]
        elif key == "GrantItem":
            yield "grant", sluggify(rule["uuid"].rpartition("Item.")[2])
            if rule.get("track"):
                yield "path", f"flags.pf2e.trackedItems.{rule.get('flag')}"


def settings(packs, item):
    """Ever more complete characters. A rule counts once it has been evaluated on any of them."""
    kit, aimed_at = _kit(packs, item)
    plain = _character(kit)
    yield Setting(plain, _links(aimed_at, item))
    presupposed = _presupposed(packs, item)
    needed = [*presupposed, *aimed_at]
    for answer in range(_MOST_HELPERS):
        suppliers = [found[answer % len(found)] for found in _suppliers(packs, item, presupposed)]
        theirs = [each for supplier in suppliers for each in _presupposed(packs, supplier)]
        yield Setting(plain, _links([*theirs, *needed, *suppliers], item), answer, is_complete=True)
    if any(rule["key"] == "EphemeralEffect" for rule in rules_of(item)):
        yield Setting(plain, (), is_mirrored=True)
    yield Setting(builders.npc(*kit[3:], level=LEVEL), _links(aimed_at, item))


def _links(documents, item):
    """Without the item itself, and with the first of each type of which a character has one."""
    single = ("ancestry", "heritage", "background", "class", "deity")
    found = {(item["type"] if item["type"] in single else item["link"]): None}
    for each in documents:
        found.setdefault(each["type"] if each["type"] in single else each["link"], each["link"])
    return tuple(link for link in found.values() if link)


def _character(kit):
    return builders.character(*kit, level=LEVEL, attributes=dict.fromkeys(builders.ATTRIBUTES, 3))


def _kit(packs, item):
    """The documents that its rules need something to work on, and the compendium's items that they name."""
    rules, text = rules_of(item), json.dumps(rules_of(item))
    kit = [builders.ancestry(), builders.adventurer(), builders.item("deity", "Patron", weapons=["longsword"])]
    kit += [_plain(packs, "Longsword", "weapon", builders.HELD), _plain(packs, "Breastplate", "armor", builders.WORN)]
    types = {rule.get("itemType") for rule in rules if rule["key"] == "ItemAlteration"}
    types |= {
        kind for rule in rules if isinstance(rule.get("choices"), dict) for kind in rule["choices"].get("types", ())
    }
    types |= {"shield"} if re.search("[sS]hield", text) else set()
    kit += [_plain(packs, name, kind, builders.HELD) for kind, name in _SAMPLES.items() if kind in types]
    if "ranged" in text or item["type"] == "ammo":
        kit += [_plain(packs, name, "weapon", builders.HELD | {"handsHeld": 2}) for name in _launchers(item)]
    if re.search("spell|healing", text):
        kit += _spellbook(packs)
    selectors = [selector for rule in rules for selector in selectors_of(rule)]
    kit += [builders.item("lore", name) for name in {*_lores(selectors)}]
    if "inline" in text:
        kit.append(builders.item("action", "Outburst", description={"value": _INLINE}))
    if stand_ins := [*_stand_ins(rules)]:
        kit.append(builders.feat(*stand_ins, name="Stand-ins"))
    return kit, [found[0] for selector in selectors if (found := _aimed_at(packs, selector))]


_INLINE = "@Damage[2d6[fire]] @Damage[2d6[healing]] @Check[reflex|dc:20|basic]"
_SAMPLES = {
    "action": "Rage",
    "backpack": "Backpack",
    "condition": "Frightened",
    "consumable": "Antidote (Lesser)",
    "effect": "Spell Effect: Guidance",
    "equipment": "Crowbar",
    "feat": "Vicious Swing",
    "shield": "Steel Shield",
}


def _plain(packs, name, kind, equipped):
    document = packs.called(name, kind)[0]
    return document | {"system": document["system"] | {"equipped": equipped}}


def _launchers(item):
    return ["Shortbow", "Crossbow", "Flintlock Pistol", "Sling", "Blowgun"] if item["type"] == "ammo" else ["Shortbow"]


def _spellbook(packs):
    fields = {"tradition": {"value": "arcane"}, "prepared": {"value": "prepared"}, "ability": {"value": "int"}}
    yield builders.item("spellcastingEntry", "Spells", **fields) | {"_id": "spellbook0000000"}
    for name in ("Ignition", "Fireball", "Soothe"):
        spell = packs.called(name, "spell")[0]
        yield spell | {"system": spell["system"] | {"location": {"value": "spellbook0000000"}}}


def _lores(selectors):
    for selector in selectors:
        if selector.endswith("-lore"):
            yield selector.replace("-", " ").title()
        elif selector == "lore-skill-check":
            yield "Farming Lore"


def _stand_ins(rules):
    """A modifier for each adjustment to adjust, and dice for each alteration, since most wait for another item's."""
    for rule in rules:
        selectors = [
            each if "{" not in each else "damage" if "damage" in each else "all" for each in selectors_of(rule)
        ]
        slug = rule.get("slug") or "stand-in"
        if rule["key"] == "AdjustModifier" and selectors:
            yield builders.flat(1, selectors, slug=slug)
        elif rule["key"] == "DamageAlteration" and slug != "base":
            yield builders.rule("DamageDice", selector=selectors, slug=slug, diceNumber=1, dieSize="d6")
        if rule["key"] in ("FlatModifier", "AdjustModifier"):
            speeds = [each for each in selectors if re.fullmatch("(fly|swim|climb|burrow)-speed", each)]
            yield from (builders.rule("BaseSpeed", selector=speed, value=20) for speed in speeds)


def _aimed_at(packs, selector):
    """Items that give the statistic that a selector names."""
    match = _STRIKE_SELECTOR.fullmatch(selector)
    if not match or match[1] in ("fist", "spell", "longsword"):
        return []
    if match[2] == "-inline":
        return [each for each in packs.called(match[1]) if "@" in each["system"]["description"]["value"]]
    suppliers = sorted(packs.suppliers.get(("strike", match[1]), []), key=lambda each: len(rules_of(each)))
    return packs.called(match[1], "weapon") + suppliers


def _presupposed(packs, item, depth=2):
    """Its class, its ancestry, its prerequisites and whatever grants it, and theirs in turn."""
    system = item["system"]
    owners = [*traits_of(item), (system.get("ancestry") or {}).get("name", "")]
    found = [each for name in owners for each in packs.called(name, "class", "ancestry", "heritage")]
    earlier = [name["value"] for name in (system.get("prerequisites") or {}).get("value") or ()]
    sources = [each for name in earlier for each in packs.called(name, "feat", "heritage")[:1]]
    if item["type"] == "effect":
        links = _LINK.findall(system["description"]["value"].partition("</p>")[0])
        sources += [each for name in links[:1] for each in packs.called(name) if each["type"] != "condition"]
    sources += packs.suppliers.get(("grant", sluggify(item["name"])), [])[:1]
    for source in sources if depth else ():
        found += [*_presupposed(packs, source, depth - 1), source]
    return found


def _suppliers(packs, item, presupposed):
    """For each piece of data and each statistic that its rules read, the items that could supply it."""
    rules = rules_of(item)
    paths = {*_ACTOR_PATH.findall(json.dumps([rules, item["system"].get("badge")]))}
    paths |= {rule["path"] for rule in rules if rule["key"] == "ActiveEffectLike" and rule["path"].startswith("flags")}
    for path in sorted(paths):
        found = [each for each in _writers(packs, path) if each is not item]
        if found and (path.startswith("flags") or "attributes" not in path):
            yield sorted(found, key=lambda each: each not in presupposed)
    names = {name for rule in rules for name in (rule.get("extends", ""), *selectors_of(rule))}
    names |= set(re.findall(r"classDCs\.(\w+)", json.dumps(rules)))
    for name in sorted({re.sub("-(attack-roll|damage|dc|check)$", "", name) for name in names if name}):
        if found := packs.called(name, "class") or packs.suppliers.get(("statistic", name)):
            yield found[:1]
    for name in re.findall(r"\.conditions\.([\w-]+)", json.dumps(rules)):
        yield packs.called(name, "condition") or [item]
    writers = [rules_of(found[0]) for path in sorted(paths) if (found := _writers(packs, path))]
    for kind, name in _FIRST_NEED.findall(json.dumps([rules, writers])):
        names = [name] if kind == "feat" else [f"effect-{name}", f"spell-effect-{name}"]
        yield [each for name in names for each in packs.called(name, "feat", "effect")] or [item]
    if re.search(r"(elemental-blast|impulse)-damage", json.dumps(rules)):
        yield from map(packs.called, ("Kineticist", "Air Gate", "Effect: Kinetic Aura"))
    for selector in {selector for rule in rules for selector in selectors_of(rule)}:
        if found := _aimed_at(packs, selector):
            yield found


@cache
def _writers(packs, path):
    """The items that write a path, and then those that write an object on the way to it."""
    steps = path.split(".")
    written = [".".join(steps[:length]) for length in range(len(steps), 2, -1)]
    return [each for prefix in written for each in packs.suppliers.get(("path", prefix), [])]
