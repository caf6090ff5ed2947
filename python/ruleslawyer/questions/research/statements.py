"""Numbers the predicates and prerequisites of content, and states them for `encodings/research/worlds.lp`."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator

from ruleslawyer.model.condition import Condition, Connective, Truthy, Worded
from ruleslawyer.model.expression import Apply
from ruleslawyer.model.options import Has, OptionComparison, decimal
from ruleslawyer.model.store import stated_value
from ruleslawyer.model.values import Number, plain
from ruleslawyer.questions.research.vocabulary import Row, stated
from ruleslawyer.solver.spelling import HIDDEN


class Statements:
    """Equal conditions share a number, so a world judges each once."""

    def __init__(self) -> None:
        self._numbers: dict[Row, int] = {}
        self._leaves: dict[int, dict[Row, None]] = {}
        self._wholes: dict[int, None] = {}

    def whole(self, condition: Condition) -> int:
        number = self._number(condition)
        self._wholes[number] = None
        return number

    def mentions(self) -> Iterator[Row]:
        return ((whole, leaf[1]) for whole in self._wholes for leaf in self._leaves[whole] if leaf[0] == "option")

    def compares(self) -> Iterator[Row]:
        for whole in self._wholes:
            for leaf in self._leaves[whole]:
                sides = [leaf[2:], leaf[:1:-1]] if leaf[0] == "order" else []
                yield from ((whole, quantity, bound) for quantity, bound in sides if isinstance(quantity, str))

    def facts(self, options: Iterable[str]) -> Iterator[str]:
        """`options` are those that a world may suppose, besides the ones that conditions mention."""
        rows: dict[str, list[Row]] = defaultdict(list)
        for (kind, *arguments), number in self._numbers.items():
            if kind == "joins":
                connective, *parts = arguments
                yield f"{HIDDEN}statement_joins({number},{HIDDEN}{connective},{len(parts)})."
                rows["statement_part"] += [(number, place, part) for place, part in enumerate(parts, 1)]
            elif kind == "order":
                relation, *sides = arguments
                yield from (
                    fact.replace("(", f"({number},{HIDDEN}{relation},", 1)
                    for fact in stated(f"{HIDDEN}statement_order", [tuple(sides)])
                )
            else:
                rows[f"statement_{kind}"].append((number, *arguments))
        for option in [*(str(row[1]) for row in rows["statement_option"]), *options]:
            quantity, _, tail = option.rpartition(":")
            if quantity and isinstance(amount := decimal(tail), int):
                rows["spells"].append((option, quantity, amount))
        for name, members in rows.items():
            yield from stated(HIDDEN + name, members)

    def _number(self, condition: Condition) -> int:
        key = self._key(condition)
        if key not in self._numbers:
            number = self._numbers[key] = len(self._numbers) + 1
            inner = [leaf for part in key[2:] for leaf in self._leaves[int(part)]] if key[0] == "joins" else [key]
            self._leaves[number] = dict.fromkeys(inner)
        return self._numbers[key]

    def _key(self, condition: Condition) -> Row:
        match condition:
            case Has():
                return "option", condition.option
            case Connective():
                return "joins", condition.kind, *map(self._number, condition.parts)
            case OptionComparison(operator=operator, left=left, right=right):
                # A world's numbers are whole, so a bound can be rounded without changing any outcome.
                up = operator.name in ("gte", "lt")
                return "order", operator.name, _side(left, up=not up), _side(right, up=up)
            case Worded(condition=Truthy(expression=Apply(operands=operands))):
                return "texts", *(plain(stated_value(operand)[0]) for operand in operands)
        raise TypeError(f"content has no condition like {condition}")


def _side(side: Number | str, *, up: bool) -> int | str:
    return side if isinstance(side, str) else math.ceil(side) if up else math.floor(side)
