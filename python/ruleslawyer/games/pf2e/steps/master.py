"""What a familiar takes from its master, published as data for the rules in `kb/pf2e/rules/familiars.yaml`."""

from collections.abc import Callable
from functools import partial

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.games.pf2e.creature import Creature, game_step
from ruleslawyer.games.pf2e.reading import other_record
from ruleslawyer.games.pf2e.records import ActorRecord
from ruleslawyer.games.pf2e.schemas.actors import Familiar
from ruleslawyer.games.pf2e.tables import ATTRIBUTES, table
from ruleslawyer.model.condition import NEVER, Worded
from ruleslawyer.model.expression import Expression, Given
from ruleslawyer.model.situation import Situation
from ruleslawyer.model.statistic import Gate, Total
from ruleslawyer.model.values import signed


def join_master(familiar: Creature, prepare: Callable[[Creature], None]) -> None:
    """`prepare` runs the master's own steps and lists its statistics."""
    asked, own = familiar.situation, familiar.record.aspect(Familiar)
    situation = Situation(variants=asked.variants, by_the_book=asked.by_the_book)
    master = Creature(_record(familiar), familiar.compendium, situation, familiar.assumptions.within("master"))
    prepare(master)
    familiar.preparation.objections += master.preparation.objections
    if own.master_id and master.record.common.id not in ("", own.master_id):
        familiar.note(f"The file of {familiar.name} names another master ({own.master_id}) than {master.name}.")
    familiar.stated_level = level = master.stated_level
    data = familiar.data
    for path in ("level", "master.level"):
        data.start(path, f"{familiar.name}’s level", Given(level, f"its master, {master.name}, is level {level}"))
    attribute: Expression = Given(0, f"the file of {familiar.name} names no attribute of its master")
    if own.attribute:
        attribute = master.attribute(own.attribute)
    for path in ("masterAttributeModifier", "masterAbilityModifier"):
        data.start(path, f"the master’s {ATTRIBUTES.get(own.attribute or '', 'attribute')}", attribute, signed)
    for name in table("creature")["familiar"]["shares"]:
        data.cell(f"master.{name}").label = f"what {master.name} shares of `{name}`"
        data.derive(f"master.{name}", partial(_shared_total, familiar, master, name), game_step("base"))


def _record(familiar: Creature) -> ActorRecord:
    assert familiar.situation.master is not None
    record = other_record(familiar.situation.master, familiar.compendium, "--master")
    if record.common.type != "character":
        raise RulesLawyerError("a familiar’s master is a Pathfinder character", file=record.file, place="--master")
    return record


def _shared_total(familiar: Creature, master: Creature, name: str) -> Expression:
    statistic = master.preparation.statistics[name]()
    for line in statistic.lines:
        if line.type in table("creature")["familiar"]["unshared_types"]:
            reason = f"a familiar does not share its master’s {line.type} modifiers"
            line.gates.append(Gate("suppressed", Worded(NEVER, "", reason)))
    familiar.preparation.faults += [
        fault._replace(selectors=frozenset({name}))
        for fault in master.preparation.faults
        if fault.selectors is None or fault.selectors & statistic.selectors
    ]
    return Total(statistic)
