"""The auras that a creature has now, as its Aura rule elements are evaluated."""

import json
from collections.abc import Callable

from ruleslawyer.games.pf2e.scenes.cast import Cast
from ruleslawyer.games.pf2e.scenes.member import PASSING
from ruleslawyer.games.pf2e.scenes.questions.profiles import as_term, statistics_of
from ruleslawyer.games.scenes.contract import Reply, Table
from ruleslawyer.model.scene import Compound, Term
from ruleslawyer.model.values import Structured, is_number


def _auras_of(cast: Cast, question: Compound, table: Table) -> Reply:
    """Each answer is `gives(Aura, Radius, Effect, Level, Affects, Moment, Exit, Predicate)`."""
    who = question[1]
    if "auras" not in statistics_of(cast, who, table.state):
        return Reply([])
    evaluated = cast.statistic(who, "auras", table.state, only_reads=True).evaluated
    solution, values, doubts = evaluated.solution, list[Term](), []
    for line in evaluated.statistic.lines:
        aura, radius, level, listed = (solution.value(line.details[k]) for k in ("aura", "radius", "level", "effects"))
        if solution.verdict(line) != "applies" or not isinstance(listed, Structured):
            continue
        for effect in json.loads(listed.text):
            record = cast.compendium.linked(effect["uuid"])
            if record is None or record.common.type not in PASSING:
                doubts.append(f"{who}'s {aura!s} gives {effect['name']}, which is not an effect in the loaded packs")
                continue
            if effect["alterations"]:
                doubts.append(f"{who}'s {aura!s} alters {effect['name']}, and others get it unaltered")
            given = cast.effect(effect["uuid"]).slug, as_term(level) if is_number(level) else 0, effect["affects"]
            terms = ("ends" if effect["remove_on_exit"] else "stays",), ("some" if effect["predicate"] else "none",)
            values += [("gives", str(aura), as_term(radius), *given, moment, *terms) for moment in effect["events"]]
    return Reply(values, doubts=doubts)


ANSWERS: dict[str, Callable[[Cast, Compound, Table], Reply]] = {"auras_of": _auras_of}
