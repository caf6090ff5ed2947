"""Has the core evaluate a list of formulas, and puts what it finds in the terms that the rules of features read."""

from collections.abc import Iterator, Sequence

from ruleslawyer.games.dnd5e.postfix.compiling import Compiled
from ruleslawyer.games.dnd5e.postfix.tree import (
    Attribute,
    Formula,
    FormulaError,
    Node,
    Noun,
    Operation,
    Relation,
    Variable,
)
from ruleslawyer.games.dnd5e.scenes.features.relations import is_plain, wanted
from ruleslawyer.games.dnd5e.scenes.features.scope import UNKNOWN, FeatureScope
from ruleslawyer.games.dnd5e.scenes.features.values import Evaluation, as_term
from ruleslawyer.games.dnd5e.tables import RELATIONS
from ruleslawyer.games.scenes.contract import Reply
from ruleslawyer.model import operators
from ruleslawyer.model.condition import Condition, Truthy, all_of, any_of, negation
from ruleslawyer.model.expression import FALSE, Constant, Expression
from ruleslawyer.model.scene import Compound, Term
from ruleslawyer.model.values import Failure, plain

_CAUSES = {"division_by_zero": "it divides by zero", "out_of_range": "the number is too large to work with"}


class Reckoning:
    def __init__(self, formulas: Sequence[Formula], scope: FeatureScope) -> None:
        self._scope = scope
        self.compiled = [scope.compile(formula) for formula in formulas]
        self._blanks: dict[Node, set[Term]] = {}
        for node in (node for formula in formulas for node in formula.nodes):
            within = [self._blanks[each] for each in node.operands] if isinstance(node, Operation) else []
            self._blanks[node] = set().union(*within, [scope.blank[node]] if node in scope.blank else [])
        self._stores: list[Compound] = []
        self._grounds: list[str] = []
        self.evaluation = Evaluation([])

    def verdict(self) -> Reply:
        """Whether all hold. Those after one that fails are not reached, so they take no dice and store nothing."""
        truths = [[self._surely(each, each.formula.root, truth) for truth in (True, False)] for each in self.compiled]
        if early := self._prepare([truth for pair in truths for truth in pair]):
            return early
        unsettled = None
        for compiled, (true, false) in zip(self.compiled, truths, strict=True):
            if wants := self._reach(compiled):
                return self._reply(unsettled) if unsettled else wants
            text, blanks = compiled.formula.text, self._blanks[compiled.formula.root]
            if self.evaluation.holds(true):
                self._grounds.append(f"{text} holds{self._working(compiled)}")
            elif UNKNOWN in blanks and not self.evaluation.holds(false):
                unsettled = unsettled or ("unsettled", f"{text}{self._working(compiled)}")
            else:
                return self._reply(("fails", f"{text} is false{self._working(compiled)}"))
        return self._reply(unsettled or ("holds",))

    def values(self, whole: Sequence[bool]) -> Reply:
        """The value of each, rounded down where a whole number is wanted."""
        results = [
            _floored(each.value) if floor else each.value for each, floor in zip(self.compiled, whole, strict=True)
        ]
        if early := self._prepare(results):
            return early
        found: list[Compound] = []
        for number, (compiled, result) in enumerate(zip(self.compiled, results, strict=True)):
            if wants := self._reach(compiled):
                return wants
            formula, working = compiled.formula, self._working(compiled)
            if self._blanks[formula.root]:
                return self._reply(("unsettled", f"{formula.text}{working}"))
            if isinstance(value := self.evaluation.value(result), Failure):
                raise FormulaError("malformed", formula.text, formula.root.token, "a number is wanted here")
            found.append(("value", number, as_term(value)))
            found += [("working", f"{formula.text} is {plain(value)}{working}")] * (len(formula.nodes) > 1)
        return self._reply(("holds",), *found)

    def _reply(self, *values: Compound) -> Reply:
        return Reply([*values, *self._stores], self._grounds)

    def _prepare(self, more: Sequence[Expression | Condition]) -> Reply | None:
        """Asks at once for all the relations that can be, so that the step is solved few times."""
        nodes = [(compiled, node) for compiled in self.compiled for node in compiled.formula.nodes]
        steps = [step for compiled in self.compiled for _, step in compiled.fallible]
        self.evaluation = Evaluation([*(compiled.value_of(node) for compiled, node in nodes), *steps, *more])
        return self._wants(
            [(each, node) for each, node in nodes if node in self._scope.pending and _is_plain_relation(node)]
        )

    def _wants(self, relations: Sequence[tuple[Compiled, Node]]) -> Reply | None:
        values = [
            ("wants", number, self._scope.pending[node], wanted(node, compiled, self._scope, self.evaluation))
            for number, (compiled, node) in enumerate(relations, 1)
            if isinstance(node, Relation)
        ]
        return Reply(values) if values else None

    def _reach(self, compiled: Compiled) -> Reply | None:
        formula, steps = compiled.formula, dict(compiled.fallible)
        for node in formula.nodes:
            if node in self._scope.pending:
                return self._wants([(compiled, node)])
            value = self.evaluation.value(steps[node.token]) if node.token in steps else None
            if isinstance(value, Failure) and not self._blanks[node]:
                cause = _CAUSES.get(value.code, "it has no value for these operands")
                raise FormulaError(value.code, formula.text, node.token, cause)
        for store in (store for store in formula.stores if not self._blanks[store.value]):
            stored = as_term(self.evaluation.value(compiled.value_of(store.value)))
            self._stores.append(("stores", len(self._stores), self._scope.place(store.place), stored))
        return None

    def _surely(self, compiled: Compiled, node: Node, truth: bool) -> Condition:
        """What has no value is neither true nor false, but the other side of an `&` or an `|` may settle it."""
        if not self._blanks[node]:
            holds = Truthy(compiled.value_of(node))
            return holds if truth else negation(holds)
        if not isinstance(node, Operation) or node.name not in ("&", "|", "!"):
            return Truthy(FALSE)
        parts = [self._surely(compiled, each, truth != (node.name == "!")) for each in node.operands]
        return (all_of if (node.name == "&") == truth else any_of)(*parts)

    def _working(self, compiled: Compiled) -> str:
        shown = "; ".join(dict.fromkeys(self._readings(compiled)))
        return f", where {shown}" if shown else ""

    def _readings(self, compiled: Compiled) -> Iterator[str]:
        for node in (node for node in compiled.formula.nodes if isinstance(node, Attribute | Variable | Relation)):
            value, blank = self.evaluation.value(compiled.value_of(node)), self._scope.blank.get(node)
            if isinstance(node, Relation):
                row = RELATIONS[node.name]
                subject = row["reads"].format(*[self._operand(each) for each in node.operands])
                if row["gives"] == "flag" and not blank:
                    yield subject if value else f"it is not so that {subject}"
                    continue
                subject = f"whether {subject}" if row["gives"] == "flag" else subject
            elif isinstance(node, Attribute):
                subject = f"{node.name} of {self._scope.who(node.holder) or 'nobody'}"
            else:
                subject = node.name
            yield f"{subject} is {'not known' if blank else plain(value)}"

    def _operand(self, node: Node) -> str:
        if isinstance(node, Noun):
            return self._scope.who(node.text) or f"“{node.text}”"
        return node.token.text


def _is_plain_relation(node: Node) -> bool:
    return isinstance(node, Relation) and is_plain(node)


def _floored(value: Expression) -> Expression:
    return value if isinstance(value, Constant) and isinstance(value.value, int) else operators.FLOOR(value)
