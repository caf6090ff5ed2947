"""One step of a scene: the rules that concern one happening, grounded afresh on the state.

A long-lived Control grows slower with every event, and each loaded rule and fact costs time whether it is used or not.
So a step gets only the files that mention its happening, less their rules for other happenings, and only the facts
that those rules name.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import clingo

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.model.scene import Compound, Term
from ruleslawyer.resources import ENCODINGS
from ruleslawyer.solver.terms import string, text_of

_COMMENT_OR_TEXT = re.compile(r'("[^"\n]*")|%.*')
_END_OF_STATEMENT = re.compile(r"(?<=[^.]\.)[ \t]*\n")
_INCLUDE = re.compile(r'#include "(.*)"\.')
_HAPPENING = re.compile(r"(?<!not )\bhappens\(([a-z]\w*)")
_NAME = re.compile(r"\b[a-z]\w*")
_OUTPUTS = ENCODINGS / "scenes/outputs.lp"
_LARGEST_NUMBER = 1_000_000_000


class _Statement(NamedTuple):
    text: str
    happenings: frozenset[str]


class StepRules(NamedTuple):
    text: str
    names: frozenset[str]


@cache
def _statements(file: Path) -> tuple[_Statement, ...]:
    code = _COMMENT_OR_TEXT.sub(lambda match: match[1] or "", file.read_text(encoding="utf-8"))
    texts = filter(None, map(str.strip, _END_OF_STATEMENT.split(code)))
    return tuple(_Statement(text, frozenset(_HAPPENING.findall(text))) for text in texts)


@cache
def _files_by_happening(game: str) -> dict[str, list[Path]]:
    found = defaultdict(list)
    for folder in (ENCODINGS / "scenes", ENCODINGS / game / "scenes"):
        for file in sorted(folder.rglob("*.lp")):
            for name in {name for statement in _statements(file) for name in statement.happenings}:
                found[name].append(file)
    return dict(found)


@cache
def rules_for(game: str, happening: str) -> StepRules | None:
    """None if nothing in this game follows from such a happening."""
    if happening not in _files_by_happening(game):
        return None
    files, texts = [_OUTPUTS, *_files_by_happening(game)[happening]], []
    for file in files:  # Includes lengthen the list as it is walked.
        for text, happenings in _statements(file):
            if include := _INCLUDE.fullmatch(text):
                other = Path(file.parent, include[1]).resolve()
                files += [other] * (other not in files)
            elif not happenings or happening in happenings:
                texts.append(text)
    program = "\n".join(texts)
    return StepRules(program, frozenset(_NAME.findall(program)))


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


def step(rules: StepRules, facts: Iterable[Compound]) -> dict[str, list[Compound]]:
    """The arguments of what `encodings/scenes/outputs.lp` shows, by predicate, in clingo's order of terms."""
    known = "".join([f"{term_text(fact)}.\n" for fact in facts if fact[0] in rules.names])
    outputs: dict[str, list[Compound]] = defaultdict(list)
    for symbol in sorted(_model(known + rules.text)):
        atom = _term(symbol)
        assert isinstance(atom, tuple)
        outputs[atom[0]].append(atom[1:])
    return outputs


def _model(program: str) -> Sequence[clingo.Symbol]:
    messages: list[str] = []
    # Most of a state's predicates are empty at any one time, which is no cause for a warning.
    control = clingo.Control(["--warn=no-atom-undefined"], logger=lambda _, message: messages.append(message))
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
