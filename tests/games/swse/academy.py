"""A made-up pack in the Saga system's format, for tests of builds."""


def item(kind, name, **system):
    return {"_id": f"{kind}-{name}", "name": name, "type": kind, "system": system}


def feat(name, text="None", **system):
    return item("feat", name, benefit="", prerequisite=text, **system)


def talent(name, tree, text="", **system):
    return item("talent", name, benefit="", treeId=f"talenttree-{tree}", prerequisites=text, **system)


def tree(name, *tags):
    return item("talenttree", name, talentIds=[], tags=list(tags))


def career(name, attack, trees, **system):
    kinds = ["talent_choice", "feat_choice" if system.get("base_class", True) else "force_technique_choice"]
    levels = [
        {"level": level, "bab": bab, "features": [{"type": kinds[1 - level % 2]}]}
        for level, bab in enumerate(attack, 1)
    ]
    trees = [f"talenttree-{each}" for each in trees]
    return item("class", name, level_progression=levels, talent_trees=trees, **system)


def species(name, size="Medium", **traits):
    described = [{"name": name.replace("_", " "), "description": text} for name, text in traits.items()]
    return item("species", name, size=size, canonicalTraits=described)


LOOKOUTS = [f"Lookout {letter}" for letter in "ABCDEFG"]
ITEMS = [
    career(
        "Guard",
        range(1, 21),
        ["Wall"],
        trainedSkills=1,
        class_skills=["Climb", "Swim"],
        starting_features=[{"name": "Weapon Proficiency (Pistols)"}, {"name": "Hardy*"}],
    ),
    career("Rover", [3 * level // 4 for level in range(1, 21)], ["Watch"], trainedSkills=2, class_skills=["Pilot"]),
    career("Marshal", range(1, 6), ["Command"], base_class=False),
    career("Hermit", range(1, 6), [], base_class=False),
    *map(tree, ["Wall", "Watch", "Command", "Sense", "Lost"]),
    tree("Moon Singer", "force-tradition"),
    feat("Weapon Proficiency"),
    feat("Weapon Focus", "Proficient with Chosen Weapon"),
    feat("Skill Training"),
    feat("Force Sensitivity", "Cannot be a Droid"),
    feat("Force Training", "Force Sensitivity"),
    feat("Hardy", "Constitution 13"),
    feat("Shove", "Strength 13", bonus_feat_for=["class-Guard"]),
    feat("Topple", "Shove Feat, Base Attack Bonus +4."),
    feat("Hit or Miss"),
    feat("Twin Shot", "Weapon Focus (Chosen Weapon)"),
    feat("Ace", "Trained in Pilot"),
    feat("Lift", "Move Object"),
    feat("Howl", "Fury Species Trait"),
    feat("Riddle", "Three shakes of a tail"),
    talent("Brace", "Wall"),
    talent("Bulwark", "Wall", "Any two Talents from the Wall Talent Tree"),
    *(talent(name, "Watch") for name in LOOKOUTS),
    talent("Orders", "Command"),
    talent("Hunch", "Sense"),
    talent("Croon", "Moon Singer"),
    talent("Relic", "Lost"),
    species("Plainfolk"),
    species("Burrower", "Small", Fury="", Primitive="", Bonus_Feat="Burrowers gain Shove as a bonus Feat."),
]
ENTRY = {
    "Marshal": {
        "level": 4,
        "talentTrees": ["Watch"],
        "description": "Character Level 4, 2 Watch/Command Talents, Member of The Watch",
    }
}
