"""A legal fight of any length between four published heroes and four trolls, with seeded dice."""

import json
from itertools import count, islice

HEROES = {"valeros": "longsword", "merisiel": "rapier", "amiri": "bastard-sword", "kyra": "scimitar"}


def write_fight(compendium, events, file):
    creatures, pairs = {}, []
    for row, (hero, weapon) in enumerate(HEROES.items()):
        troll = f"troll-{row + 1}"
        monster = next(compendium.glob("packs/pathfinder-monster-core/**/forest-troll.json"))
        creatures[hero] = {"file": str(compendium / f"packs/iconics/{hero}-level-5.json"), "side": "party"}
        creatures[hero] |= {"at": [1, 4 * row], "equip": [weapon]}
        creatures[troll] = {"file": str(monster), "side": "foes", "at": [2, 4 * row]}
        pairs += [(hero, troll, weapon, 4 * row), (troll, hero, "claw", None)]
    scene = {"game": "pf2e", "creatures": creatures, "events": list(islice(_events(pairs), events))}
    file.write_text(json.dumps(scene), encoding="utf-8")
    return file


def _events(pairs):
    for round_number in count():
        for who, foe, weapon, row in pairs:
            yield {"turn": who}
            if row is None:
                yield {"gain": {"to": foe, "name": "frightened", "value": 1 + round_number % 2, "from": who}}
            else:
                yield {"stride": {"by": who, "to": [1, row + 1 - round_number % 2]}}
            yield from [{"strike": {"by": who, "target": foe, "weapon": weapon}}] * (1 if row is None else 2)
            yield {"heal": {"to": foe, "amount": 100}}
