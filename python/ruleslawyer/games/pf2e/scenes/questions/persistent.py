"""The DC to end persistent damage, as the creature's own rules alter it."""

import json
from collections.abc import Callable

from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.records import dig, merged
from ruleslawyer.games.pf2e.scenes.cast import Cast
from ruleslawyer.games.pf2e.scenes.moments import Meeting
from ruleslawyer.games.scenes.contract import Reply, Table
from ruleslawyer.model.expression import Expression
from ruleslawyer.model.scene import Compound
from ruleslawyer.model.values import is_number
from ruleslawyer.solver.program import Program
from ruleslawyer.solver.settling import Inquiry, settle

_CONDITION = "persistent-damage"


def _altered(cast: Cast, who: str, kind: str, usual: int, table: Table) -> int:
    """The state's condition stands for every type at once, so this evaluates one that has this type and DC."""
    fields = {"system": {"persistent": {"formula": "1", "damageType": kind, "dc": usual}}}
    typed = json.dumps(merged(cast.effect(_CONDITION).document, fields), default=str)
    moment = cast.moment(who, table.state)
    moment = moment._replace(added=(*moment.added, typed))

    def solve() -> int:
        meeting = Meeting(moment, None, cast.compendium)

        def ask(creature: Creature, program: Program) -> Expression:
            conditions = creature.of_type("condition")
            item = next(
                it for it in conditions[::-1] if dig(it.record.document, "system.persistent.damageType") == kind
            )
            program.ask(difficulty := item.read("system.persistent.dc"))
            return difficulty

        outcome = settle(
            Inquiry(meeting, meeting.situation, lambda _, program: ask(meeting.creature, program)), proofs=False
        )
        value = outcome.solution.value(outcome.asked)
        return int(value // 1) if is_number(value) else usual

    return cast.kept(("persistent DC", moment), solve)


def _persistent_dc(cast: Cast, question: Compound, table: Table) -> Reply:
    _, who, kind, usual = question
    dc = _altered(cast, who, kind, usual, table) if cast.mentions(who, table.state, "pd-recovery-dc") else usual
    grounds = [f"{who}’s rules change the DC from {usual} to {dc}"] * (dc != usual)
    return Reply([("dc", dc), ("option", f"item:damage:type:{kind}")], grounds)


ANSWERS: dict[str, Callable[[Cast, Compound, Table], Reply]] = {"persistent_dc": _persistent_dc}
