"""A character's items, ranks and attributes, as `sheet` would find them."""

from dataclasses import dataclass
from fractions import Fraction

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.games.pf2e.builds.gains import quantity_at
from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.subject import Actor
from ruleslawyer.games.pf2e.tables import ATTRIBUTES
from ruleslawyer.model.expression import Expression
from ruleslawyer.model.preparation import Preparation, Settled
from ruleslawyer.model.situation import Situation
from ruleslawyer.model.store import Read, Write
from ruleslawyer.solver.program import Program
from ruleslawyer.solver.settling import Inquiry, settle

_Asked = list[tuple[str, int, Expression]]


@dataclass
class Evaluation:
    creature: Creature
    ranks: dict[str, int]
    attributes: dict[str, dict[int, Fraction]]
    """Each modifier, by the levels at which it changes. A partial boost is a half."""


def evaluate(actor: Actor, situation: Situation) -> Evaluation:
    if actor.record.common.type != "character":
        cause = f"{actor.record.common.name} is not a player character, so it has no feats to judge"
        raise RulesLawyerError(cause, file=actor.record.file)
    subject = _Watched(actor)
    outcome = settle(Inquiry(subject, situation, subject.ask))
    evaluation = Evaluation(subject.creature, {}, {attribute: {} for attribute in ATTRIBUTES})
    for name, level, expression in outcome.asked:
        value = outcome.solution.value(expression)
        number = Fraction(value) if isinstance(value, int | Fraction) else Fraction(0)
        if name in ATTRIBUTES:
            evaluation.attributes[name][level] = number
        else:
            evaluation.ranks[name] = max(int(number), evaluation.ranks.get(name, 0))
    return evaluation


class _Watched:
    creature: Creature

    def __init__(self, actor: Actor) -> None:
        self._actor = actor

    def prepare(self, situation: Situation, settled: Settled) -> Preparation:
        self.creature = self._actor.prepared(situation, settled)
        return self.creature.preparation

    def ask(self, _: Preparation, program: Program) -> _Asked:
        data = self.creature.data
        asked: _Asked = [(name, 0, cell.read()) for path, cell in data.cells.items() if (name := quantity_at(path))]
        asked.append(("self:size", 0, data.read("size")))
        for attribute in ATTRIBUTES:
            cell, level = data.cell(f"system.abilities.{attribute}.mod"), 1
            versions = {level: 0}
            for write in cell.writes:
                level = max(level, self._level_of(write))
                versions[level] = write.version + 1
            asked += [(attribute, level, Read(cell, version)) for level, version in versions.items()]
        for _name, _level, expression in asked:
            program.ask(expression)
        return asked

    def _level_of(self, write: Write) -> int:
        if write.operator and write.operator.name == "apex":  # No file says when the item was found.
            return self.creature.stated_level
        words = write.source.carrier.name.split() if write.source else []
        return int(words[1]) if len(words) == 2 and words[0] == "level" and words[1].isdecimal() else 1
