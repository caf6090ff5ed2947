"""Runs the rows of demonstrations.yaml, with and without their features."""

from pathlib import Path

import yaml

DEMONSTRATIONS = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8"))
ATTACKS = [{"name": name, "bonus": 0, "damage": [{"dice": "1d4", "type": "piercing"}]} for name in ("Bite", "Claw")]
PLAIN = {"game": "dnd5e", "name": "dummy", "hp": 40, "ac": 10, "attacks": ATTACKS}


def creature(row, feature):
    features = [{"feature": feature, "variables": row.get("variables", [])}] if feature else []
    return PLAIN | row.get("it_file", {}) | {"attributes": row.get("attributes", {}), "features": features}


def scene(row, feature):
    creatures = {
        "it": {"file": creature(row, feature), "side": "ours", "at": [0, 0]} | row.get("it", {}),
        "foe": {"file": PLAIN | row.get("foe_file", {}), "side": "theirs", "at": [1, 0]} | row.get("foe", {}),
    }
    if "ally" in row:
        creatures["ally"] = {"file": PLAIN, "side": "ours", "at": [1, 1]} | row["ally"]
    uses = [{"use": {"by": "it", "feature": feature} | row["uses"]}] if feature and "uses" in row else []
    return {"game": "dnd5e", "creatures": creatures, "events": uses + row["events"]} | row.get("scene", {})
