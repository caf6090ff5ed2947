"""What a subfeature sets and reads. An attribute is a path, and a trigger is the option `trigger:NAME`."""

from collections.abc import Iterator

from ruleslawyer.games.dnd5e.audit.copies import Copy, assignments_of, formulas_of
from ruleslawyer.games.dnd5e.audit.events import ACTION, events_of
from ruleslawyer.games.dnd5e.audit.names import selector
from ruleslawyer.games.dnd5e.features import Subfeature, Trigger
from ruleslawyer.games.dnd5e.postfix.tree import Attribute, Relation
from ruleslawyer.model.survey import Use


def uses(copy: Copy, subfeature: Subfeature) -> Iterator[Use]:
    yield Use("reads", "option", f"trigger:{subfeature.trigger.name}", "trigger")
    for at, formula in formulas_of(subfeature):
        for node in formula.nodes:
            if isinstance(node, Attribute):
                yield Use("reads", "path", node.name, _field(at))
            elif isinstance(node, Relation):
                yield Use("reads", "option", f"relation:{node.name}", _field(at))
    for ends in (outcome.ends for outcome in subfeature.outcomes):
        if isinstance(ends, Trigger):
            yield Use("reads", "option", f"trigger:{ends.name}", "duration")
    for at, place, _ in assignments_of(subfeature):
        if isinstance(place, Attribute):
            yield Use("sets", "path", place.name, _field(at))
            yield Use("sets", "selector", selector(place.name), _field(at))
    for event in events_of(copy, subfeature):
        if event.name != ACTION:
            yield Use("sets", "option", f"trigger:{event.name}", _field(event.at), "all")


def _field(at: str) -> str:
    return [step for step in at.split(".") if not step.isdecimal()][-1]
