"""Small modules with known faults."""

import json

from commands import run

SOUND = {"key": "FlatModifier", "selector": "will", "type": "item", "value": 1}
MISSPELT = {**SOUND, "key": "FlatModifer"}


def item(name, *rules, **fields):
    return {
        "_id": name.ljust(16, "0").replace(" ", "0"),
        "name": name,
        "type": "feat",
        "system": {"rules": rules},
    } | fields


def actor(name, *items):
    return {"_id": name.ljust(16, "0"), "name": name, "type": "npc", "system": {}, "items": items}


def write(file, data):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(data if isinstance(data, str) else json.dumps(data, indent=1), encoding="utf-8")
    return file


def module(folder, *documents, **manifest):
    write(folder / "module.json", {"id": "demo", "packs": [{"name": "things", "type": "Item"}], **manifest})
    for document in documents:
        write(folder / "packs" / "things" / f"{document['name']}.json", document)
    return folder


def lint(*arguments, select="unknown-key,files"):
    return run("lint", *arguments, "--select", select, "--json")


def found(*arguments, fields=("item", "code"), **settings):
    result = lint(*arguments, **settings)
    assert result.status in (0, 1), result.err
    return [tuple(each[field] for field in fields) for each in result.objects[0]["findings"]]
