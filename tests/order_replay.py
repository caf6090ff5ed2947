"""Feeds a witness of order back through the evaluation of a whole character."""

from ruleslawyer import Situation
from ruleslawyer.games.pf2e.tables import SKILLS
from ruleslawyer.solver.settling import Inquiry, settle

PROBE = "flags.probe.seen"
ABILITIES = {name: {"mod": 0} for name in ("str", "dex", "con", "int", "wis", "cha")}
TRAINED = {skill: {"rank": 1} for skill in SKILLS}  # So that a write which lowers a rank shows too.


def item(name, kind, *rules):
    # Only the place of an item's type among the others matters, and gear would have to be worn.
    kind = "effect" if kind in ("effect", "condition") else kind if kind in ("heritage", "background") else "feat"
    return {"name": name, "type": kind, "system": {"rules": list(rules)}}


def left_by(kb, items, name, key, options=(), level=20):
    """What the path that an item's rule writes holds in the end."""
    system = {"details": {"level": {"value": level}}, "abilities": ABILITIES, "skills": TRAINED}
    creature = kb.load({"name": "Witness", "type": "character", "system": system, "items": items})

    def ask(preparation, program):
        writes = [each for each in preparation.writes if (each.source.carrier.name, each.source.key) == (name, key)]
        read = writes[-1].cell.read()
        program.ask(read)
        return read

    outcome = settle(Inquiry(creature._subject, Situation(options=options), ask))
    return outcome.solution.value(outcome.asked)


def rule_of(survey, cited):
    pieces = (piece for piece in survey.pieces if piece.name == cited["item"] and len(piece.rules) >= cited["rule"])
    rules = (piece.rules[cited["rule"] - 1] for piece in pieces)
    return next(rule for rule in rules if (rule.phase, rule.priority) == (cited["phase"], cited["priority"]))


def replays(kb, survey, witness):
    return _rivals(kb, survey, witness) if "writes" in witness else _read(kb, survey, witness)


def _rivals(kb, survey, witness):
    """Both rules as they are, under the witness's options, give the witness's two values."""
    items = [item(each["item"], "feat", rule_of(survey, each).raw) for each in witness["writes"]]
    last = items[0]["name"], "ActiveEffectLike"
    found = [left_by(kb, order, *last, witness["options"], witness["level"]) for order in (items, items[::-1])]
    return found == [order["value"] for order in witness["orders"]] and found[0] != found[1]


def _read(kb, survey, witness):
    """A probe in the reader's turn misses the write, and sees it after the suggested change or in the other order.

    The writer is the real rule, with its predicate taken as met, its toggle on and its choice made.
    """
    reader, writer = rule_of(survey, witness["read"]), rule_of(survey, witness["write"])
    written = {field: value for field, value in writer.raw.items() if field not in ("predicate", "toggleable")}
    probe = {"key": "ActiveEffectLike", "mode": "override", "path": PROBE}
    probe |= {"phase": reader.phase, "priority": reader.priority, "testDomains": [writer.raw.get("domain", "all")]}
    if "path" in witness:
        written["path"] = witness["path"]
        probe["value"] = f"@actor.{witness['path']}"
    else:
        probe |= {"value": 1, "predicate": [{"or": [witness["option"], {"gte": [witness["option"], 0]}]}]}

    def seen(probe, step=1):
        items = [item("Probe", reader.piece.type, probe), item("Writer", writer.piece.type, written)]
        return left_by(kb, items[::step], "Probe", "ActiveEffectLike")

    others = [seen(probe, -1)] * ("orders" in witness)
    if witness["change"] or not others:
        moved = witness["change"] or {"phase": "beforeRoll"}
        others.append(seen(probe | moved))
    return seen(probe) not in others
