"""What can be told from the shape of a feature: what cannot be read, what is unfinished, and stores that surprise."""

from collections.abc import Iterator

from ruleslawyer.games.dnd5e.audit.copies import Copy, Flaw
from ruleslawyer.games.dnd5e.audit.salvage import dotted
from ruleslawyer.games.dnd5e.features import Problem, Unfinished
from ruleslawyer.games.dnd5e.postfix.parsing import parse
from ruleslawyer.games.dnd5e.postfix.tree import Formula, FormulaError, Node, Operation, Relation, Store

_CODES = dict.fromkeys(("underflow", "leftovers", "malformed"), "stack-error") | {"unknown-name": "unknown-name"}
_BRANCHES = {"ifelse": "a branch", "&": "the second side", "|": "the second side"}


def code_of(problem: str, otherwise: str = "invalid-feature") -> str:
    return _CODES.get(problem, otherwise)


def unreadable_parts(copy: Copy) -> Iterator[Flaw]:
    yield from copy.slips
    for problem in copy.feature.problems:
        at = dotted(problem.place).split(".", 2)[-1]
        witness = {"problem": problem.code}
        yield Flaw(code_of(problem.code), problem.subfeature, at + _member(copy, problem, at), problem.cause, witness)


def _member(copy: Copy, problem: Problem, at: str) -> str:
    """Which of a list of conditions has the problem, so that the finding has its line."""
    written = copy.feature.written.subfeatures[problem.subfeature]
    texts = written.conditions if at == "conditions" else ()
    if at.endswith(".condition"):
        texts = written.effects[int(at.split(".")[1])].condition
    for place, text in enumerate(texts):
        try:
            parse(text)
        except FormulaError as error:
            if str(error) == problem.cause:
                return f".{place}"
    return ""


def unfinished_parts(copy: Copy) -> Iterator[Flaw]:
    for index, at, outcome in copy.outcomes():
        for field, part in (("effect", outcome.effect), ("duration", outcome.ends)):
            if isinstance(part, Unfinished):
                message = f"the format marks the {field} “{part.text}” as under construction, so it is not evaluated"
                yield Flaw("under-construction", index, f"{at}.{field}", message, {field: part.text})


def eager_stores(copy: Copy) -> Iterator[Flaw]:
    for index, at, formula in copy.formulas():
        for store in formula.stores:
            if choice := _choice_around(store, formula):
                cause = (
                    f"it is in {_BRANCHES[choice.name]} of “{choice.name}”, and sets {store.place.name} "
                    "even if that is not needed"
                )
                yield Flaw("eager-store", index, at, formula.at(store.token, cause), {"token": store.token.number})


def _choice_around(store: Store, formula: Formula) -> Operation | None:
    """The first operand is always needed, so only a value that is stored within a later one is in a branch."""
    for node in formula.nodes:
        if isinstance(node, Operation) and node.name in _BRANCHES and store.token.number < node.token.number:
            first, *others = node.operands
            # A value that was stored before the choice began is only read in the branch.
            is_later = store.token.number > first.token.number
            if is_later and store.value in _under(others) - _under([first]):
                return node
    return None


def _under(roots: list[Node]) -> set[Node]:
    found, waiting = set(), list(roots)
    while waiting:
        if (node := waiting.pop()) not in found:
            found.add(node)
            waiting += node.operands if isinstance(node, Operation | Relation) else ()
    return found
