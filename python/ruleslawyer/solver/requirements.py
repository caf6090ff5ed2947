"""States requirements as facts, each once."""

from ruleslawyer.model.requirement import AtLeast, Group, Lacks, Owns, Requirement
from ruleslawyer.solver.search import Facts


class RequirementFacts(Facts):
    def __init__(self) -> None:
        super().__init__()
        self.numbers: dict[Requirement, int] = {}
        self.names: set[str] = set()
        """Those that some requirement asks about."""

    def requirement(self, requirement: Requirement) -> int:
        if requirement in self.numbers:
            return self.numbers[requirement]
        number = self.numbers[requirement] = len(self.numbers)
        if isinstance(requirement, Owns | AtLeast):
            self.names.add(name_of(requirement))
            self.add("at_least", number, name_of(requirement), amount_of(requirement))
        elif isinstance(requirement, Group):
            parts = set(requirement.parts)
            # A part that is there twice is one member, and must not make "all of these" impossible.
            self.add(
                "group", number, len(parts) if requirement.needed == len(requirement.parts) else requirement.needed
            )
            for part in dict.fromkeys(requirement.parts):
                self.add("member", number, self.requirement(part))
        elif isinstance(requirement, Lacks):
            self.add("lacks", number, self.requirement(requirement.part))
        else:
            self.add("story", number)
        return number


def name_of(leaf: Owns | AtLeast) -> str:
    return leaf.option if isinstance(leaf, Owns) else leaf.quantity


def amount_of(leaf: Owns | AtLeast) -> int:
    return 1 if isinstance(leaf, Owns) else leaf.amount
