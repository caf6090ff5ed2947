"""Reads a user's program with clingo's parser: what it derives and reads, and whether it may run at all."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

import clingo
from clingo import ast
from clingo.ast import AST, ASTType

from ruleslawyer.errors import RulesLawyerError, did_you_mean
from ruleslawyer.solver.spelling import HIDDEN, quoted

_PLACE = re.compile(r"<string>:(\d+):(\d+)[-:\d]*: (?:error|info|warning|note): ")
_NO_INCLUDE = "#includx"


def located(message: str) -> tuple[str, int, int]:
    """One of clingo's messages as a sentence, with its line and column in the user's program, or zeros."""
    match = _PLACE.search(message)
    if unsafe := re.findall(r"note: '(\w+)' is unsafe", message):
        message = f"unsafe variable {', '.join(unsafe)}: each has to occur in a positive literal of the body"
    sentence = " ".join(_PLACE.sub("", message).split())
    return (sentence, int(match[1]), int(match[2])) if match else (sentence, 0, 0)


def refusal(cause: str, line: int, column: int) -> RulesLawyerError:
    return RulesLawyerError(cause, place=f"line {line}, column {column}" if line else None)


def add_to(control: clingo.Control, program: str) -> None:
    """Only for a program that `read` has accepted."""
    with ast.ProgramBuilder(control) as builder:
        ast.parse_string(program, builder.add)


def read(program: str, constants: dict[str, str]) -> dict[str, Any]:
    _check_syntax(program)
    outline = _Outline()
    statements: list[AST] = []
    ast.parse_string(program, statements.append)
    for statement in statements:
        outline.add(statement)
    arguments = [f"--const={name}={outline.constant(name, value)}" for name, value in constants.items()]
    _check_safety(program, arguments)
    return {
        "derives": outline.derives,
        "reads": outline.reads,
        "columns": outline.columns,
        "declares": sorted(outline.declares),
        "texts": sorted(outline.texts),
        "literals": outline.literals(constants),
        "has_show": outline.has_show,
        "arguments": arguments + ["--project"] * outline.has_projection,
    }


def _check_syntax(program: str) -> None:
    if match := re.search("[\0\ud800-\udfff]", program):
        before = program[: match.start()].split("\n")
        raise refusal(f"clingo cannot read the character {match[0]!r}", len(before), len(before[-1]) + 1)
    # The parser opens an included file as soon as it meets the directive, and clingo's binding dies on a message
    # that holds half a character. So it first gets a copy in which both are errors, except in strings and comments.
    masked = re.sub(r"[^\x01-\x7f]", "`", program.replace("#include", _NO_INCLUDE))
    messages: list[str] = []
    try:
        ast.parse_string(masked, lambda _: None, logger=lambda _, message: messages.append(message))
    except RuntimeError as error:
        cause, line, column = located(messages[0] if messages else str(error))
        if _NO_INCLUDE in cause:
            cause = "a query cannot use #include; put all its rules in one file"
        elif "`" in cause and line:
            cause = f"syntax error, unexpected {program.split(chr(10))[line - 1][column - 1 : column]}"
        elif "unexpected EOF" in cause:
            lines = program.rstrip().split("\n")
            cause, line, column = "it ends too soon; a full stop may be missing", len(lines), len(lines[-1]) + 1
        raise refusal(cause, line, column) from None


def _check_safety(program: str, arguments: list[str]) -> None:
    messages: list[str] = []
    try:
        control = clingo.Control([*arguments, "--warn=none"], logger=lambda _, message: messages.append(message))
        add_to(control, program)
        control.ground([])  # With no part named, it only checks.
    except RuntimeError as error:
        raise refusal(*located(messages[0] if messages else str(error))) from None


def _descendants(node: AST) -> Iterator[AST]:
    yield node
    for key in node.child_keys:
        child = getattr(node, key)
        for each in [child] if isinstance(child, AST) else child or ():
            yield from _descendants(each)


def _atoms(term: AST) -> Iterator[tuple[str, list[AST]]]:
    """The signatures that an atom stands for, each with its arguments."""
    if term.ast_type == ASTType.Pool:
        for each in term.arguments:
            yield from _atoms(each)
    elif term.ast_type == ASTType.UnaryOperation:
        yield from ((f"-{signature}", arguments) for signature, arguments in _atoms(term.argument))
    elif term.ast_type == ASTType.Function:
        yield f"{term.name}/{len(term.arguments)}", list(term.arguments)
    elif term.ast_type == ASTType.SymbolicTerm and term.symbol.type == clingo.SymbolType.Function:
        yield f"{term.symbol.name}/0", []


def _heads(statement: AST) -> list[AST]:
    if statement.ast_type == ASTType.External:
        return [statement.atom]
    if statement.ast_type != ASTType.Rule or statement.head.ast_type == ASTType.TheoryAtom:
        return []
    head = statement.head
    elements = [] if head.ast_type == ASTType.Literal else list(head.elements)
    conditionals = [each.condition if head.ast_type == ASTType.HeadAggregate else each for each in elements]
    literals = [head] if head.ast_type == ASTType.Literal else [each.literal for each in conditionals]
    return [each.atom for each in literals if each.atom.ast_type == ASTType.SymbolicAtom and not each.sign]


class _Outline:
    def __init__(self) -> None:
        self.derives: dict[str, int] = {}
        self.reads: dict[str, int] = {}
        """Signatures, each with the line on which it first occurs. What is derived counts as read."""
        self.columns: dict[str, list[str]] = {}
        """The variables that name a predicate's arguments."""
        self.declares: set[str] = set()
        self.texts: set[str] = set()
        self.has_show = self.has_projection = False
        self._literals: list[tuple[str, int, clingo.Symbol, int]] = []
        self._symbols: set[str] = set()
        self._defaults: dict[str, str] = {}

    def add(self, statement: AST) -> None:
        kind, line = statement.ast_type, statement.location.begin.line
        for node in _descendants(statement):
            self._note(node, statement.location.begin)
        for atom in _heads(statement):
            for signature, arguments in _atoms(atom.symbol):
                self.derives.setdefault(signature, line)
                self._name_columns(signature, arguments)
        if kind == ASTType.ShowTerm:
            for signature, arguments in _atoms(statement.term):
                self._name_columns(signature, arguments)
        elif kind in (ASTType.ShowSignature, ASTType.ProjectSignature, ASTType.Defined) and statement.name:
            signature = f"{'' if statement.positive else '-'}{statement.name}/{statement.arity}"
            if kind == ASTType.Defined:
                self.declares.add(signature)
            else:
                self.reads.setdefault(signature, line)
        elif kind == ASTType.Definition:
            self._defaults[statement.name] = str(statement.value)
        self.has_show |= kind in (ASTType.ShowTerm, ASTType.ShowSignature)
        self.has_projection |= kind in (ASTType.ProjectAtom, ASTType.ProjectSignature)

    def constant(self, name: str, value: str) -> str:
        """The term for `-c NAME=VALUE`. Where the default is a string, the value needs no quotes."""
        known = self._symbols | self._defaults.keys()
        if name not in known:
            raise RulesLawyerError(f"it has no constant called “{name}”.{did_you_mean(name, known)}", place="-c")
        if self._defaults.get(name, "").startswith('"') and not value.startswith('"'):
            value = quoted(value)
        try:
            term = clingo.parse_term(value, logger=lambda *_: None)
        except (RuntimeError, UnicodeError):
            raise RulesLawyerError(f'{value} is not a term; text goes in "double quotes"', place=f"-c {name}") from None
        if term.type == clingo.SymbolType.String:
            self.texts.add(term.string)
        return str(term)

    def literals(self, constants: Iterable[str]) -> list[tuple[str, int, str, bool, int]]:
        """The strings and bare words in atoms: signature, place, text, whether it is quoted, and line."""
        defined, found = {*constants, *self._defaults}, []
        for signature, place, symbol, line in self._literals:
            if symbol.type == clingo.SymbolType.String:
                found.append((signature, place, symbol.string, True, line))
            elif symbol.type == clingo.SymbolType.Function and symbol.name not in defined:
                found.append((signature, place, symbol.name, False, line))
        return found

    def _name_columns(self, signature: str, arguments: list[AST]) -> None:
        names = [each.name if each.ast_type == ASTType.Variable else "" for each in arguments]
        self.columns[signature] = [
            old or new for old, new in zip(self.columns.get(signature, names), names, strict=True)
        ]

    def _note(self, node: AST, start: ast.Position) -> None:
        kind, name, cause = node.ast_type, getattr(node, "name", ""), ""
        if kind == ASTType.SymbolicTerm and node.symbol.type == clingo.SymbolType.String:
            self.texts.add(node.symbol.string)
        elif kind == ASTType.SymbolicTerm and node.symbol.type == clingo.SymbolType.Function:
            self._symbols.add(name := node.symbol.name)
        elif kind == ASTType.SymbolicAtom:
            line = node.symbol.location.begin.line
            for signature, arguments in _atoms(node.symbol):
                self.reads.setdefault(signature, line)
                for place, each in enumerate(arguments):
                    if each.ast_type == ASTType.SymbolicTerm:
                        self._literals.append((signature, place, each.symbol, line))
        elif kind == ASTType.Script:
            cause = "a query cannot hold a #script"
        elif kind == ASTType.Function and node.external:
            cause = f"a query cannot call @{name}, since it has no scripts"
        elif kind == ASTType.Program and (name != "base" or node.parameters):
            cause = f"a query is grounded once, so `#program {name}` would never run"
        if name.startswith(HIDDEN):
            cause = f"names that start with {HIDDEN} are reserved"
        if cause:
            raise refusal(cause, start.line, start.column)
