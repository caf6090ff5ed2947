"""One step of a scene, grounded afresh on the state: a long-lived Control would grow slower with every event."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

import clingo

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.model.scene import Compound, Term
from ruleslawyer.solver.step_rules import Slice, StepRules
from ruleslawyer.solver.terms import string, text_of

_LARGEST_NUMBER = 1_000_000_000
# Most of a state's predicates are empty at any one time, which is no cause for a warning.
_OPTIONS = ["--warn=no-atom-undefined", "--warn=no-global-variable"]


@lru_cache(maxsize=20_000)
def term_text(term: Term) -> str:
    if isinstance(term, tuple):
        return f"{term[0]}({','.join(map(term_text, term[1:]))})" if term[1:] else str(term[0])
    if isinstance(term, str):
        return string(term)
    if abs(term) > _LARGEST_NUMBER:
        raise RulesLawyerError(f"{term} is too large a number to work with")
    return str(int(term))


@lru_cache(maxsize=20_000)
def _term(symbol: clingo.Symbol) -> Term:
    kind = symbol.type
    if kind == clingo.SymbolType.Number:
        return symbol.number
    if kind == clingo.SymbolType.String:
        return text_of(symbol)
    if kind != clingo.SymbolType.Function:
        raise RulesLawyerError(f"this is a bug in ruleslawyer, whose rules gave the bound {symbol} as a value")
    return (symbol.name, *map(_term, symbol.arguments))


def step(rules: StepRules, facts: Sequence[Compound]) -> dict[str, list[Compound]]:
    """The arguments of what `encodings/scenes/outputs.lp` shows, by predicate, in clingo's order of terms."""
    return _outputs(rules.slice_for(facts))


@lru_cache(maxsize=2048)
def _outputs(needed: Slice) -> dict[str, list[Compound]]:
    program = "".join([f"{term_text(fact)}.\n" for fact in needed.facts]) + needed.text
    outputs: dict[str, list[Compound]] = defaultdict(list)
    for symbol in sorted(_model(program)):
        atom = _term(symbol)
        assert isinstance(atom, tuple)
        outputs[atom[0]].append(atom[1:])
    return outputs


def _model(program: str) -> Sequence[clingo.Symbol]:
    messages: list[str] = []
    control = clingo.Control(_OPTIONS, logger=lambda _, message: messages.append(message))
    models: list[Sequence[clingo.Symbol]] = []
    try:
        control.add("base", [], program)
        control.ground([("base", [])])
        control.solve(on_model=lambda model: models.append(model.symbols(shown=True)))
    except RuntimeError as error:
        messages.append(str(error))
    if messages or not models:
        cause = _with_its_rule(messages[0], program) if messages else "they have no model"
        raise RulesLawyerError(f"this is a bug in ruleslawyer, whose rules for scenes clingo refused: {cause}")
    return models[-1]


def _with_its_rule(message: str, program: str) -> str:
    place = re.match(r"<block>:(\d+)", message)
    return f"{message.strip()}, at `{program.splitlines()[int(place[1]) - 1].strip()}`" if place else message
