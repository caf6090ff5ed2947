"""Players' exports, against the totals that Pathbuilder computed for them."""

import json

from ruleslawyer import KnowledgeBase
from ruleslawyer.games.slugs import sluggify

CHECKS = {"fortitude": "con", "reflex": "dex", "will": "wis", "perception": "wis"}
DIFFERENCES = {
    # The compendium gives a Tiny awakened animal 6 Hit Points, and these exports give it 8.
    ("druid-2", "hp"): -2,
    ("druid-10", "hp"): -2,
    # The export does not name the armor's modifications, and the answer asks for them.
    ("inventor-20", "land-speed"): -10,
}
# The starter content lacks these weapons, and the exports do not give their traits.
UNKNOWN_WEAPONS = {
    ("champion-3", "attack:rhoka-sword"): None,
    ("monk-11", "attack:throwing-knife"): None,
    ("rogue-1", "attack:gnome-flickmace"): None,
    ("wizard-7", "attack:war-razor"): None,
}


def unspaced(fields):
    return {key.replace(" ", ""): value for key, value in fields.items()}


def their_totals(build):
    sums, ranks, level = unspaced(build["attributes"]), unspaced(build["proficiencies"]), build["level"]
    modifiers = {name: build["abilities"][name] // 2 - 5 for name in CHECKS.values()}
    per_level = sums["classhp"] + sums["bonushpPerLevel"] + modifiers["con"]
    totals = {
        "ac": build["acTotal"]["acTotal"],
        "hp": sums["ancestryhp"] + sums["bonushp"] + level * per_level,
        "land-speed": sums["speed"] + sums["speedBonus"],
    }
    for name, attribute in CHECKS.items():
        bonuses = build.get("mods", {}).get(name.title(), {})
        totals[name] = level + ranks[name] + modifiers[attribute] + sum(bonuses.values())
    names = [weapon["name"] for weapon in build["weapons"]]
    weapons = [each for each in build["weapons"] if "attack" in each and names.count(each["name"]) == 1]
    return totals | {f"attack:{sluggify(each['name'])}": each["attack"] for each in weapons}


def differences(corpus, packs, hidden):
    files, found, compared = sorted((corpus / "pathbuilder").glob("*.json")), {}, 0
    with KnowledgeBase(packs) as knowledge:
        for file in files:
            build = json.loads(file.read_text(encoding="utf-8"))["build"]
            blind = {key: value for key, value in build.items() if key not in hidden}
            ours = knowledge.load({"success": True, "build": blind}).sheet().to_json()["statistics"]
            for name, theirs in their_totals(build).items():
                compared += 1
                if name not in ours or ours[name]["total"] != theirs:
                    found[file.stem, name] = ours[name]["total"] - theirs if name in ours else None
    assert (len(files), compared) == (25, 199)
    return found


def test_totals_from_the_compendium_are_pathbuilders(corpus):
    assert differences(corpus, [corpus / "pf2e"], hidden=("acTotal", "attributes", "mods")) == DIFFERENCES


def test_totals_from_the_export_alone_are_pathbuilders(corpus):
    assert differences(corpus, [], hidden=()) == UNKNOWN_WEAPONS
