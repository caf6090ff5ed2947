"""Whether conditions can hold, when options are free within the laws of a world.

A test that is not about options, such as one of a value, may come out either way.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from ruleslawyer.model.condition import Condition
from ruleslawyer.model.world import World
from ruleslawyer.resources import ENCODINGS
from ruleslawyer.solver.puzzles import Shape, puzzle
from ruleslawyer.solver.run import ground
from ruleslawyer.solver.search import Facts, Search, Term

# The work of one solve grows faster than its program, and each batch pays for loading the encodings.
_BATCH = 50
# Finding every outcome takes about one model of the whole batch for each of its puzzles.
_BATCH_OF_OUTCOMES = 20


class Claim(NamedTuple):
    statements: Sequence[Condition]
    """All are to hold at once. The views of their options are ignored."""
    lacking: Mapping[str, str] = MappingProxyType({})
    """Options, and compared prefixes, that cannot be present here, each with the reason."""


class Outcomes(NamedTuple):
    can_hold: bool
    can_fail: bool


class Core(NamedTuple):
    """Statements and laws that cannot all hold, though they could without any one of them."""

    statements: list[int]
    """Their places in the claim."""
    laws: list[str]


def witnesses(claims: Iterable[Claim], world: World) -> list[list[str] | None]:
    """For each claim, a smallest set of options under which it holds, or None if there is none."""
    puzzles = [puzzle(statements, world, lacking) for statements, lacking in claims]
    found: dict[Shape, list[int]] = {}
    for batch in _batches((each.shape for each in puzzles), _BATCH):
        atoms = Search(["audit/witnesses"], _facts(batch)).best().atoms or {}
        present = defaultdict(list)
        for ((_, number, option),) in atoms.get("present", ()):
            present[number].append(option)
        found.update({batch[number]: present[number] for (number,) in atoms.get("solved", ())})
    return [
        sorted(filter(None, (each.options[option] for option in found[each.shape]))) if each.shape in found else None
        for each in puzzles
    ]


def outcomes(claims: Iterable[Claim], world: World) -> list[Outcomes]:
    """For each claim, whether some lawful options make it hold, and whether some make it fail."""
    shapes = [puzzle(statements, world, lacking).shape for statements, lacking in claims]
    found: dict[Shape, Outcomes] = {}
    for batch in _batches(shapes, _BATCH_OF_OUTCOMES):
        control = ground([ENCODINGS / "audit/outcomes.lp"], "\n".join(_facts(batch).lines))
        # The last brave model is the union of all models.
        control.configuration.solve.enum_mode = "brave"  # type: ignore[union-attr]
        control.configuration.solve.models = 0  # type: ignore[union-attr]
        with control.solve(yield_=True) as handle:
            for model in handle:
                symbols = model.symbols(shown=True)
        seen = set(map(str, symbols))
        for number, shape in enumerate(batch):
            found[shape] = Outcomes(f"solved({number})" in seen, f"refuted({number})" in seen)
    return [found[shape] for shape in shapes]


def core(claim: Claim, world: World) -> Core | None:
    """Why a claim cannot hold, or None if it can."""
    shape, _, laws = puzzle(claim.statements, world, claim.lacking)
    waivers: list[Term] = [("dropped", place) for place in range(len(claim.statements))]
    waivers += [("waived_law", number) for number in range(len(laws))]
    members, is_conflict = Search(["audit/cores"], _facts([shape])).conflict(waivers)
    if not is_conflict:
        return None
    places = sorted(map(waivers.index, members))
    count = len(claim.statements)
    return Core([each for each in places if each < count], [laws[each - count] for each in places if each >= count])


def _batches(shapes: Iterable[Shape], size: int) -> list[list[Shape]]:
    distinct = list(dict.fromkeys(shapes))
    return [distinct[start : start + size] for start in range(0, len(distinct), size)]


def _facts(shapes: Sequence[Shape]) -> Facts:
    facts = Facts()
    for number, shape in enumerate(shapes):
        facts.add("puzzle", number)
        facts.lines.append(shape.replace("@", str(number)))
    return facts
