"""Prepares a 5e creature for `sheet`, `why` and `odds`."""

import math
from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.games.dnd5e.attributes import starting_attributes
from ruleslawyer.games.dnd5e.creatures import Monster, read_monster
from ruleslawyer.games.dnd5e.sheets import checks
from ruleslawyer.games.dnd5e.sheets.attacks import attack_roll, attacks_by_slug, damage_roll
from ruleslawyer.games.dnd5e.sheets.checks import Rolled
from ruleslawyer.games.dnd5e.sheets.circumstances import attribute_key, statistic_name
from ruleslawyer.games.dnd5e.sheets.consequences import consequences
from ruleslawyer.games.dnd5e.sheets.lists import lists
from ruleslawyer.games.dnd5e.sheets.omissions import gaps, prose, report_unsound_attributes
from ruleslawyer.games.dnd5e.sheets.passives import run_passives
from ruleslawyer.games.dnd5e.sheets.setting import world_of
from ruleslawyer.games.dnd5e.sheets.strays import stray_words
from ruleslawyer.games.dnd5e.sheets.values import SECTIONS, attribute_statistic
from ruleslawyer.games.dnd5e.sheets.world import CONDITION_OF, World
from ruleslawyer.games.dnd5e.tables import ATTRIBUTES, LANGUAGE
from ruleslawyer.model.condition import ALWAYS, negation
from ruleslawyer.model.preparation import Preparation, Settled, Step
from ruleslawyer.model.situation import Situation
from ruleslawyer.model.source import Carrier, Source
from ruleslawyer.model.statistic import Statistic
from ruleslawyer.sources.entries import Document
from ruleslawyer.sources.library import Library

if TYPE_CHECKING:
    from ruleslawyer.model.change import Levers
    from ruleslawyer.model.odds import Gamble, Wager

_START = Source(Carrier("the defaults, the file and the question"))


class MonsterSubject:
    def __init__(self, monster: Monster, library: Library) -> None:
        self.monster, self.library = monster, library
        self._attacks = attacks_by_slug(monster.written, monster.file)
        starting_attributes(monster.written, monster.file)  # What is wrong with the file is said when it is read.

    def prepare(self, situation: Situation, settled: Settled) -> Preparation:
        return self._prepared(world_of(self.monster, situation, self.library))

    def levers(self, situation: Situation, settled: Settled) -> "Levers":
        from ruleslawyer.games.dnd5e.remedies.levers import MonsterLevers  # Only a remedy pays for it.

        world = world_of(self.monster, situation, self.library, is_open=True)
        return MonsterLevers(self._prepared(world), world)

    def _prepared(self, world: World) -> Preparation:
        own, written = world.own, self.monster.written
        summary = f"{written.size.capitalize()} {written.type or 'creature'}"
        preparation = Preparation(own.name, summary, faults=world.faults)
        world.faults += [*prose(own), *prose(world.target), *gaps(own, self._attacks), *stray_words(world)]
        run_passives(world)
        world.faults += consequences(world, self._attacks)
        report_unsound_attributes(world, own)
        report_unsound_attributes(world, world.target)
        preparation.steps = [Step("start", -math.inf, (), _START, _done)]
        preparation.steps += [Step("passive", turn, (), each, _done) for turn, each in enumerate(world.order, 1)]
        rolls, sheet = self._rolls(world), preparation.statistics
        sheet |= {statistic_name(name): partial(attribute_statistic, world, own, name) for name in SECTIONS}
        sheet |= {name: partial(_statistic_of, build) for name, build in rolls.items()}
        for name in ATTRIBUTES:
            home = preparation.off_sheet if "." in name else sheet
            home.setdefault(statistic_name(name), partial(attribute_statistic, world, own, name))
        sheet |= lists(world)
        _note_immunities(world, preparation)
        preparation.gamble = partial(_gamble, rolls, preparation)
        return preparation

    def _rolls(self, world: World) -> dict[str, Callable[[], Rolled]]:
        rolls: dict[str, Callable[[], Rolled]] = {}
        for kind, build in (("save", checks.save), ("check", checks.check)):
            rolls |= {f"{kind}:{each}": partial(build, world, each) for each in LANGUAGE["constants"]["ability"]}
        for name in sorted(name for name, row in ATTRIBUTES.items() if row["kind"] == "skill"):
            rolls[statistic_name(name)] = partial(checks.skill, world, name)
        for slug, attack in self._attacks.items():
            rolls[f"attack:{slug}"] = partial(attack_roll, world, slug, attack)
            if attack.damage:
                rolls[f"damage:{slug}"] = partial(damage_roll, world, slug, attack)
        return rolls


def _done() -> None:
    """The steps are only listed: they have run by then."""


def _statistic_of(build: Callable[[], Rolled]) -> Statistic:
    return build()[0]


def _gamble(rolls: Mapping[str, Callable[[], Rolled]], preparation: Preparation, wager: "Wager") -> "Gamble | None":
    from ruleslawyer.games.dnd5e.sheets.odds import Attempt  # Only `odds` pays for it.

    if wager.statistic in preparation.statistics | preparation.off_sheet and wager.statistic not in rolls:
        raise RulesLawyerError(f"{wager.statistic} is not rolled; ask about an attack, a save, a check or a skill")
    return Attempt(wager, rolls) if wager.statistic in rolls else None


def _note_immunities(world: World, preparation: Preparation) -> None:
    for party in (world.own, world.target):
        for name, slug in CONDITION_OF.items():
            is_open_to = world.open_to(party, name)
            if is_open_to is not ALWAYS and world.circumstances.given.get(attribute_key(party.word, name)):
                preparation.notes.append((f"{party.name} is immune to the {slug} condition.", negation(is_open_to)))


def read(document: Document, file: str, library: Library) -> MonsterSubject:
    return MonsterSubject(read_monster(document, file, library), library)
