"""A familiar's checks. They have no modifiers of their own: built-in rules give them the master's numbers."""

from collections.abc import Iterator
from functools import partial

from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.statistics import checks
from ruleslawyer.games.pf2e.statistics.modifier import RULES
from ruleslawyer.games.pf2e.statistics.roll import Domain
from ruleslawyer.games.pf2e.statistics.totalling import STACKING
from ruleslawyer.games.pf2e.tables import SAVES, SKILLS, table
from ruleslawyer.model.condition import NEVER
from ruleslawyer.model.statistic import Statistic

_ATTACK = "attack-roll"


def list_familiar(creature: Creature) -> None:
    preparation = creature.preparation
    if creature.situation.master is not None:
        preparation.statistics[_ATTACK] = partial(_attack, creature)
        return
    creature.fault(
        RULES,
        "a familiar’s level, Hit Points, AC, saves, Perception, skills and attack roll come from its master; "
        "give that character’s file with `--master`",
    )
    for name in _from_master():
        preparation.off_sheet[name] = partial(_unknown, creature, name)


def _from_master() -> Iterator[str]:
    yield from ("hp", "ac", _ATTACK)
    for slug in (*SAVES, "perception", *SKILLS):
        yield from (slug, f"{slug}-dc")


def _unknown(creature: Creature, name: str) -> Statistic:
    cause = (
        f"{creature.name} is a familiar, and takes `{name}` from its master; give that character’s file with --master"
    )
    creature.preparation.objections.append(cause)
    return Statistic(name, name, "", STACKING, [], exists=NEVER)


def _attack(creature: Creature) -> Statistic:
    domains = [Domain(name) for name in table("creature")["familiar"]["attack_domains"]]
    basis = checks.Basis(_ATTACK, "Attack roll", "Strikes", domains, "attack-roll")
    return checks.use(creature, basis, _ATTACK, basis.label, (), checks.check_options(_ATTACK, "attack-roll"))
