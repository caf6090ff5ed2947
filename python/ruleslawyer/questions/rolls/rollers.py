"""Finds the actor that made a roll: among those given, in the roll's own world, or in the packs."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.games.lookup import Located, in_its_world, locate
from ruleslawyer.games.registry import read_creature
from ruleslawyer.model.saved_roll import Heading, RollRules
from ruleslawyer.model.situation import Situation
from ruleslawyer.sources.library import Library


class Roller(NamedTuple):
    located: Located
    library: Library
    """The one that holds the rest of its world."""

    @property
    def name(self) -> str:
        return str(self.located.document.get("name") or "")


class Rollers:
    def __init__(
        self, library: Library, given: Sequence[str | os.PathLike[str]], world: Path | None, warn: Callable[[str], None]
    ) -> None:
        self._library, self._warn = library, warn
        self._given = [Roller(locate(os.fspath(name), library), library) for name in given]
        for located, _ in self._given:
            read_creature(located.document, located.file, library)  # What is wrong with it is said at once.
            if not isinstance(located.document, dict):
                raise RulesLawyerError("expected one creature, as an object with named fields", file=located.file)
        self._world = library.with_packs([world]) if world else None
        self._by_id: dict[str, Roller | None] = {}
        self._prepared: dict[str, object] = {}

    def close(self) -> None:
        if self._world:
            self._world.close()

    def introduce(self, speakers: Sequence[tuple[Heading, str]]) -> None:
        """Match the given actors to those who rolled. An export has no id, but keeps its name and its items' ids."""
        ids = {heading.actor_id for heading, _ in speakers}
        for roller in self._given:
            document = roller.located.document
            listed = document.get("items")
            items = (
                {str(each.get("_id")) for each in listed if isinstance(each, dict)}
                if isinstance(listed, list)
                else set()
            )
            own = (
                ids & {str(document.get("_id"))}
                or {heading.actor_id for heading, alias in speakers if alias and alias == roller.name}
                or {heading.actor_id for heading, _ in speakers if heading.item_ids & items}
                or (ids if len(ids) == len(self._given) == 1 else set())
            )
            self._by_id |= dict.fromkeys(own, roller)
            if not own:
                self._warn(f"{roller.located.file} made none of these rolls, going by its id, its name and its items")

    def find(self, game: str, actor_id: str) -> Roller | None:
        if actor_id not in self._by_id:
            self._by_id[actor_id] = self._look_up(game, actor_id) if actor_id else None
        return self._by_id[actor_id]

    def _look_up(self, game: str, actor_id: str) -> Roller | None:
        for library in filter(None, (self._world, self._library)):
            if any(entry.listing.id == actor_id for entry in library.find(game, actor_id, thorough=False)):
                try:
                    return Roller(locate(f"Actor.{actor_id}", library), library)
                except RulesLawyerError as error:
                    self._warn(f"the rolls of {actor_id} are explained without their actor: {error}")
        return None

    def prepared(self, rules: RollRules, actor_id: str) -> object:
        """The game's own form of a roller, or None. One that cannot be read only leaves its rolls with less to say."""
        roller = self.find(rules.game, actor_id)
        if roller and actor_id not in self._prepared:
            located, self._prepared[actor_id] = roller.located, None
            try:
                subject = read_creature(located.document, located.file, self._library)
                situation = in_its_world(located, Situation(), roller.library)
                self._prepared[actor_id] = rules.prepare_roller(subject, situation)
            except RulesLawyerError as error:
                self._warn(f"the rolls of {roller.name} are explained without their actor: {error}")
        return self._prepared.get(actor_id)
