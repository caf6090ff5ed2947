"""What the solver ruled, with the derivations in words."""

from typing import Any

from ruleslawyer.games.p2v.conversion.original import Original
from ruleslawyer.games.p2v.conversion.tables import APPENDIX, state_tables
from ruleslawyer.model.conversion import Derivation
from ruleslawyer.solver.search import Search

Part = tuple[Any, ...]


class Rulings:
    def __init__(self, original: Original) -> None:
        state_tables(original.facts)
        atoms = Search(["p2v/conversion/card"], original.facts).best().atoms
        assert atoms is not None
        self._sources = original.sources
        self._rulings = {part: (value, rule[0]) for part, value, rule in sorted(atoms["ruling"], key=repr)}
        self._premises: dict[Part, list[Part]] = {}
        for part, premise in sorted(atoms["rests_on"], key=lambda pair: (pair[1][0] != "source", pair[1])):
            self._premises.setdefault(part, []).append(premise)
        self.left_out = sorted(self._sources[source[1]].text for (source,) in atoms["left_out"])

    def get(self, *part: str) -> Any:
        return self._rulings[part][0] if part in self._rulings else None

    def under(self, *start: str) -> dict[str, Any]:
        """The values of the parts that begin so, by their last argument."""
        return {part[-1]: value for part, (value, _) in self._rulings.items() if part[:-1] == start}

    def derivations(self) -> dict[str, Derivation]:
        worded = [part for part, (_, rule) in self._rulings.items() if rule in APPENDIX["rulings"]]
        return {_name(part): self._derivation(part) for part in worded if part != ("proficiency",)}

    def _derivation(self, part: Part, prefix: str = "") -> Derivation:
        if part[0] == "source":
            return self._sources[part[1]]
        value, rule = self._rulings[part]
        because = [
            self._derivation(each, f"{each[1].title()} is " if each[0] == "stat" else "")
            for each in self._premises.get(part, ())
        ]
        return Derivation(
            rule.replace("_", "-"), prefix + APPENDIX["rulings"][rule].format(value=value), tuple(because)
        )


def _name(part: Part) -> str:
    kind, *rest = part
    if kind == "stat":
        return str(rest[0])
    return ":".join(reversed(rest) if kind == "field" else (kind.replace("_", "-"), *rest))
