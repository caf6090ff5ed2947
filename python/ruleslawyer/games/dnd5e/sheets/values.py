"""An attribute as a statistic. Its lines are all that could give it its value, and the last that applies counts."""

from ruleslawyer.games.dnd5e.attributes import default
from ruleslawyer.games.dnd5e.postfix.tree import Formula
from ruleslawyer.games.dnd5e.sheets.circumstances import attribute_key, statistic_name
from ruleslawyer.games.dnd5e.sheets.formulas import Explained
from ruleslawyer.games.dnd5e.sheets.parties import Party
from ruleslawyer.games.dnd5e.sheets.world import OwnAttributes, World
from ruleslawyer.games.dnd5e.tables import ATTRIBUTES
from ruleslawyer.model.condition import ALWAYS, NEVER, Condition, Defined, Worded, any_of, negation, stated
from ruleslawyer.model.expression import Given, Shown
from ruleslawyer.model.source import RULEBOOK, Carrier, Source
from ruleslawyer.model.statistic import Gate, Line, Statistic, passes
from ruleslawyer.resources import table

STACKING = "dnd5e/stacking"
SHEET = table("dnd5e/sheet")
SECTIONS = {name: section for section, names in SHEET["sections"].items() for name in names}
_QUESTION = Source(Carrier("the question"))


def attribute_statistic(world: World, party: Party, name: str) -> Statistic:
    kind, label = ATTRIBUTES[name]["kind"], ATTRIBUTES[name]["label"]
    with world.tracing() as reads:
        value = world.attribute(party, name)
    lines, is_changed = _lines(world, party, name)
    section = SECTIONS.get(name, "Skills" if kind == "skill" else "Properties")
    statistic = Statistic(statistic_name(name), label, section, STACKING, lines, selectors=frozenset(reads))
    statistic.exists, statistic.notable = Defined(value), is_changed if section == "Properties" else None
    statistic.form = "modifier" if kind in ("bonus", "skill") else "list" if kind == "word" else "number"
    statistic.unit = ATTRIBUTES[name].get("unit", "")
    if meanings := ATTRIBUTES[name].get("means"):
        statistic.details["meaning"] = (Shown(value, lambda code: meanings.get(code, "")),)
    for line in lines if kind == "word" else ():
        word = line.amount
        assert word
        line.amount, line.text, line.remarks = None, (Shown(word),), [("that is its value", word)]
    return statistic


def _lines(world: World, party: Party, name: str) -> tuple[list[Line], Condition]:
    """With the condition that some line replaces the default."""
    key, start = attribute_key(party.word, name), party.starts[name]
    lines = [_written(world, party, default(name), "default", "Default", Source(RULEBOOK))]
    replacing: list[Condition] = []
    if start.is_given:
        lines.append(_written(world, party, start.formula, "file", "As written", party.source))
        replacing.append(stated(True, "the file gives its own", ""))
    if key in world.circumstances.given:
        is_open_to, amount = world.open_to(party, name), Given(world.circumstances.given[key], "")
        lines.append(Line("supposed", "Supposed", _QUESTION, amount, "base", [Gate("suppressed", is_open_to)]))
        replacing.append(Worded(is_open_to, "the question supposes another", ""))
    for each in world.assignments.get(key, ()):
        label = each.source.carrier.name
        lines.append(Line(each.slug, label, each.source, each.value, "base", list(each.gates), each.text))
        replacing.append(Worded(passes(each.gates), f"{label} sets it afterwards", ""))
    for place, line in enumerate(lines):
        line.pool = str(place)  # They take turns, and hold no contest.
        if later := replacing[place:]:
            # What a feature's own condition says comes first. A default that is replaced need not even be sound.
            position = len(line.gates) if line.source.index is not None else 0
            line.gates.insert(position, Gate("suppressed", negation(any_of(*later))))
    return lines, ALWAYS if start.is_given else any_of(*replacing) if replacing else NEVER


def _written(world: World, party: Party, formula: Formula, slug: str, label: str, source: Source) -> Line:
    explained = Explained(formula, OwnAttributes(world, party))
    text = formula.text if formula.text.startswith("(") else ""
    return Line(slug, label, source, explained.result, "base", list(explained.soundness), text)
