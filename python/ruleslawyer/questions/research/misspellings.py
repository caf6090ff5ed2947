"""Finds the words of a query that match nothing in the view. To clingo they are no fault, only an empty answer."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from ruleslawyer.errors import near_names
from ruleslawyer.questions.research.vocabulary import VIEW, Row
from ruleslawyer.solver.spelling import quoted


class Literal(NamedTuple):
    """A string or a bare word that is an argument of an atom."""

    signature: str
    place: int
    text: str
    is_quoted: bool
    line: int


def misspellings(literals: Iterable[Literal], rows: Mapping[str, Sequence[Row]]) -> Iterator[str]:
    for literal in dict.fromkeys(literals):
        name = literal.signature.partition("/")[0]
        if name not in rows or VIEW[name].signature != literal.signature:
            continue
        known = {str(row[literal.place]) for row in rows[name]}
        start = f"On line {literal.line}, no {VIEW[name]} has the {VIEW[name].arguments[literal.place]}"
        if not literal.is_quoted:
            yield f'{start} {literal.text}: names in the view are strings, so write "{literal.text}".'
        elif literal.text not in known:
            near = " or ".join(map(quoted, near_names(literal.text, known)))
            yield f'{start} "{literal.text}".' + f" Did you mean {near}?" * bool(near)
        elif not any(row[literal.place] == literal.text for row in rows[name]):
            yield f'{start} "{literal.text}": it is a number, so write {literal.text}.'
