"""Reads a Pathfinder scene, and stands between the referee and the cast."""

import re
from collections.abc import Sequence
from typing import Any

from ruleslawyer.errors import RulesLawyerError, did_you_mean
from ruleslawyer.games.lookup import Located, locate
from ruleslawyer.games.pf2e.catalogue import GAME
from ruleslawyer.games.pf2e.records import ActorRecord, dig
from ruleslawyer.games.pf2e.scenes.cast import Cast
from ruleslawyer.games.pf2e.scenes.member import Member, member_of, rules_text
from ruleslawyer.games.pf2e.scenes.questions.profiles import profile_of
from ruleslawyer.games.pf2e.scenes.schema import Entry, scene_schema
from ruleslawyer.games.pf2e.scenes.standing import standing_of
from ruleslawyer.games.pf2e.subject import Actor
from ruleslawyer.games.pf2e.tables import table
from ruleslawyer.games.registry import read_creature
from ruleslawyer.games.scenes.contract import Reply, Table
from ruleslawyer.games.scenes.events import read_events
from ruleslawyer.games.scenes.file import SceneFile
from ruleslawyer.games.scenes.parts import merged_parts
from ruleslawyer.games.scenes.staging import StagedScene, set_up, written_creatures
from ruleslawyer.model.scene import Compound, Standing, State, Term
from ruleslawyer.model.situation import Situation
from ruleslawyer.sources.documents import is_file
from ruleslawyer.sources.library import Library


class PathfinderScene(StagedScene[Cast]):
    game = GAME

    def reply(self, question: Compound, table: Table) -> Reply:
        reply = super().reply(question, table)
        return reply._replace(doubts=[*reply.doubts, *self.cast.doubts_about_opponents(reply)])

    def standing(self, state: State) -> Standing:
        return standing_of(list(self.cast.members), state)


def read(file: SceneFile, library: Library) -> PathfinderScene:
    written = written_creatures(file, "hero: {file: hero.json}")
    fields: Any = file.validated(scene_schema(), file.document | {"creatures": written}, (), {"cast": written})
    for variant in set(fields.variant) - set(known := table("creature")["variants"]):
        raise file.error(["variant"], f"“{variant}” is not evaluated. The variants are {', '.join(known)}.")
    actors = _actors(fields.creatures, file, library)
    compendium = next(iter(actors.values())).compendium
    members, state = dict[str, Member](), dict[Compound, Term | None]()
    alike: list[tuple[ActorRecord, Member]] = []
    for who, entry in fields.creatures.items():
        record = actors[who].record
        try:
            situation = _situation(entry, file, (*record.variants, *fields.variant), actors)
            members[who] = _shared(member_of(who, record, situation, compendium), record, alike)
            state |= _first_state(who, entry, record) | members[who].effects
            state |= set_up(GAME, "creature_state", who, entry, record)
        except RulesLawyerError as error:
            raise _about(who, error, file) from None
    state |= set_up(GAME, "scene_state", fields, file)
    cast = Cast(members, compendium)
    for who in members:  # The opening needs this anyway, and here a mistake still has its line.
        try:
            profile_of(cast, who, state)
            if members[who].record.is_named:  # Its file does not hold what its class and feats grant.
                members[who].rules_text += "".join(map(rules_text, cast.items(who, state)))
        except RulesLawyerError as error:
            raise _about(who, error, file) from None
    events = read_events(
        file, merged_parts(GAME, "events", "EVENTS"), list(members), creatures=cast, folder=file.folder
    )
    return PathfinderScene(cast, state, events)


def _shared(member: Member, record: ActorRecord, alike: list[tuple[ActorRecord, Member]]) -> Member:
    """The creatures of a horde are one member, and so share their evaluations. Effects belong to just one."""
    if member.stored or member.effects or member.names:
        return member
    for file, other in alike:
        if file is record and other.situation == member.situation:
            return other
    alike.append((record, member))
    return member


def _about(who: str, error: RulesLawyerError, file: SceneFile) -> RulesLawyerError:
    if file.file and error.file == file.file:
        return error
    if flagged := re.fullmatch(r"--([a-z-]+): (.*)", str(error), re.DOTALL):  # The flag of `why` is the field here.
        return file.error(["creatures", who, flagged[1]], flagged[2])
    return file.error(["creatures", who], str(error))


def _actors(entries: dict[str, Entry], file: SceneFile, library: Library) -> dict[str, Actor]:
    """A file, or a creature written out, that serves many is read once."""
    by_file: dict[str, Actor] = {}
    actors = {}
    for who, entry in entries.items():
        key = repr(entry.file)
        try:
            actors[who] = by_file[key] = by_file.get(key) or _actor(entry, file, library)
        except RulesLawyerError as error:
            raise file.error(["creatures", who, "file"], str(error)) from None
    return actors


def _actor(entry: Entry, file: SceneFile, library: Library) -> Actor:
    found = (
        locate(_beside(file, entry.file), library, "pf2e") if isinstance(entry.file, str) else Located(entry.file, "")
    )
    actor = read_creature(found.document, found.file, library)
    if not isinstance(actor, Actor):
        raise RulesLawyerError("it is a creature of another game")
    return actor


def _beside(file: SceneFile, name: str) -> str:
    """A path is relative to the scene. Any other name stays as it is."""
    path = str(file.folder / name)
    return path if is_file(path) or name.lower().endswith((".json", ".yaml", ".yml")) else name


def _situation(entry: Entry, file: SceneFile, variants: Sequence[str], actors: dict[str, Actor]) -> Situation:
    if entry.master and entry.master not in actors:
        raise RulesLawyerError(
            f"no creature is called “{entry.master}”.{did_you_mean(entry.master, actors)}", place="--master"
        )
    return Situation(
        with_items=tuple(_beside(file, name) for name in entry.with_items),
        without_items=entry.without,
        choices=entry.choose,
        variants=tuple(dict.fromkeys(variants)),
        options=entry.option,
        no_options=entry.no_option,
        toggles=entry.toggle,
        equip=entry.equip,
        invest=entry.invest,
        stow=entry.stow,
        divest=entry.divest,
        grip=entry.grip,
        train=entry.train,
        at_level=entry.at_level,
        master=actors[entry.master].record.document if entry.master else None,
    )


def _first_state(who: str, entry: Entry, record: ActorRecord) -> dict[Compound, Term | None]:
    if record.common.type != "character" and (entry.train or entry.at_level is not None):
        raise RulesLawyerError("a stat block has fixed numbers, so `train` and `at-level` cannot change it")
    state: dict[Compound, Term | None] = {("creature", who): None, ("actor_type", who): record.common.type}
    points = (
        dig(record.document, "system.resources.heroPoints.value") if entry.hero_points is None else entry.hero_points
    )
    state["hero_points", who] = min(max(points, 0), 3) if isinstance(points, int) else 0
    if entry.side:
        state["side", who] = entry.side
    return state
