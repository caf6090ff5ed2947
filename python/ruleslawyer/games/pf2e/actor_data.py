"""A creature's data, as the cells that `@actor` paths read and ActiveEffectLike writes."""

from collections.abc import Callable

from ruleslawyer.errors import shortened
from ruleslawyer.games.pf2e.records import ActorRecord, dig, stored_value
from ruleslawyer.games.pf2e.tables import size_number, table, usual_path
from ruleslawyer.model.expression import Constant, Expression, Given
from ruleslawyer.model.source import Source
from ruleslawyer.model.store import Cell, Read
from ruleslawyer.model.values import ABSENT, Style, from_json, plain


class ActorData:
    def __init__(self, record: ActorRecord) -> None:
        self._record = record
        self.cells: dict[str, Cell] = {}
        self._derived: dict[str, tuple[Callable[[], Expression], Source]] = {}

    def cell(self, path: str) -> Cell:
        path = usual_path(path, "actor_aliases")
        cell = self.cells.get(path)
        if cell is None:
            cell = self.cells[path] = Cell(f"`@actor.{path}`", self._first_value(path))
        # Taken out before it is built, so that a total which reads itself finds nothing, as in Foundry.
        if derived := self._derived.pop(path, None):
            build, source = derived
            cell.write(build(), source=source)
        return cell

    def read(self, path: str) -> Read:
        return self.cell(path).read()

    def start(self, path: str, label: str, value: Expression, style: Style = plain) -> Cell:
        """Name a path for proofs, and give it its first value."""
        cell = self.cell(path)
        cell.label, cell.initial, cell.style = label, value, style
        return cell

    def derive(self, path: str, build: Callable[[], Expression], source: Source) -> None:
        """From now on, the path has a value that is built when something first reads it."""
        self._derived[usual_path(path, "actor_aliases")] = (build, source)

    def names_under(self, parent: str) -> list[str]:
        """The keys of an object that the preparation has touched."""
        start = f"{parent}."
        return list(
            dict.fromkeys(path[len(start) :].partition(".")[0] for path in self.cells if path.startswith(start))
        )

    def can_hold(self, path: str) -> bool:
        """Foundry lets a rule write a flag, or within two steps of something that exists."""
        steps = usual_path(path, "actor_aliases").split(".")
        if "null" in steps or "" in steps:
            return False
        return steps[0] == "flags" or any(self._exists(".".join(steps[: len(steps) - cut])) for cut in (1, 2, 0))

    def _exists(self, path: str) -> bool:
        known = path in table("paths")["actor_objects"] or dig(self._record.document, path) is not ABSENT
        start = f"{path}."
        return known or any(other.startswith(start) for other in (*self.cells, *table("paths")["actor_defaults"]))

    def _first_value(self, path: str) -> Expression:
        defaults = table("paths")["actor_defaults"]
        if path in defaults:
            return Constant(from_json(defaults[path]))
        if by_size := table("paths")["actor_by_size"].get(path):
            size = size_number(self._record.common.size)
            return Constant(ABSENT if size is None else by_size[size])
        value = stored_value(self._record.document, path)
        if value is ABSENT and path in (fallbacks := table("paths")["actor_fallbacks"]):
            return Constant(fallbacks[path])
        if value is ABSENT:
            return Given(ABSENT, f"{self._record.common.name} has nothing at `{path}`")
        return Given(value, f"the file has {shortened(plain(value), 80)} at `{path}`")
