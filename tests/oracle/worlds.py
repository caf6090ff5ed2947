"""Small random sets of feats, dense enough that routes compete."""

from oracle.plans import Feat, Wish, World

NAMES = ("Alder", "Birch", "Cedar", "Damson", "Elder", "Fig")
SKILLS = ("athletics", "stealth")


def random_need(random, names, depth=0):
    roll = random.random()
    if roll < 0.25 and not depth:
        parts = tuple(dict.fromkeys(random_need(random, names, 1) for _ in range(3)))
        return ("some", random.randint(1, min(2, len(parts))), parts)
    if roll < 0.4 and not depth:
        return ("not", random.choice(names))
    return ("feat", random.choice(names)) if random.random() < 0.6 else ("rank", random.choice(SKILLS), rank(random))


def rank(random):
    return random.choice((1, 1, 2, 2, 3))


def random_feat(random, name):
    # Needs mostly point one way, or few goals could be reached.
    others = [each for each in NAMES if each > name or (each < name and random.random() < 0.2)] or NAMES[:1]
    return Feat(
        level=random.choice((1, 1, 1, 2, 3)),
        slots=random.choice([("class",)] * 3 + [("skill",), ("class", "skill"), ("class", "skill"), ()]),
        needs=tuple(dict.fromkeys(random_need(random, others) for _ in range(random.randint(0, 2 - (name > "D"))))),
        ranks=((random.choice(SKILLS), rank(random)),) * (random.random() < 0.35),
        grants=(random.choice([each for each in NAMES if each != name]),) * (random.random() < 0.25),
    )


def random_problem(random):
    levels = range(1, 5)
    world = World(
        feats={name: random_feat(random, name) for name in NAMES},
        slots=tuple((kind, level) for kind in ("class", "skill") for level in levels if random.random() < 0.65),
        increases={level: 2 + (level > 2) for level in levels if random.random() < 0.6},
        skills={skill: random.randint(0, 1) for skill in SKILLS},
        last_level=4,
    )
    goals = tuple(random.sample(NAMES[:3], random.randint(1, 2)))
    return world, Wish(goals, random.choice((2, 3, 4, 4)), (random.choice(NAMES),) * (random.random() < 0.2))
