"""What a subfeature speaks of, which decides when a scene sets it off and what it has to say about it."""

from collections.abc import Iterable, Iterator

from ruleslawyer.games.dnd5e.features import Effect, Held, Outcome, Subfeature, Trigger
from ruleslawyer.games.dnd5e.postfix.tree import Attribute, Formula, Node, Noun, Operation, Relation, Variable, Word
from ruleslawyer.games.dnd5e.tables import EFFECTS, NOUNS, TRIGGERS, kebab
from ruleslawyer.resources import table

_ROLL_MOMENTS = table("dnd5e/effects")["roll_moments"]


def nodes_of(formulas: Iterable[object]) -> list[Node]:
    return [node for formula in formulas if isinstance(formula, Formula) for node in formula.nodes]


def nouns_in(nodes: Iterable[Node]) -> list[str]:
    return [
        each.text if isinstance(each, Noun) else each.holder for each in nodes if isinstance(each, Noun | Attribute)
    ]


def _read_on_firing(subfeature: Subfeature) -> list[Node]:
    conditions = [each for outcome in subfeature.outcomes for each in outcome.conditions]
    variables = [each for effect in subfeature.effects for each in effect.arguments]
    return nodes_of([*subfeature.conditions, *conditions, *variables])


def _is_attribute(node: Node, name: str) -> bool:
    return isinstance(node, Attribute) and node.name == name


def heeds_types(subfeature: Subfeature) -> bool:
    return any(_is_attribute(node, "DAMAGE.TYPE") for node in _read_on_firing(subfeature))


def types_named(subfeature: Subfeature, held: Held) -> Iterator[str]:
    """The words that DAMAGE.TYPE is compared with."""
    given = {f"V{index}": kebab(str(each)) for index, each in enumerate(held.variables)}
    for node in _read_on_firing(subfeature):
        if isinstance(node, Operation) and any(_is_attribute(each, "DAMAGE.TYPE") for each in node.operands):
            yield from (each.text for each in node.operands if isinstance(each, Word))
            yield from (given[each.name] for each in node.operands if isinstance(each, Variable) and each.name in given)


def needs_damage_of_hit(subfeature: Subfeature) -> bool:
    if subfeature.trigger.name != "hits":
        return False
    holders = set(nouns_in(node for node in _read_on_firing(subfeature) if _is_attribute(node, "DAMAGE.AMOUNT")))
    return "self" in holders if subfeature.trigger.arguments[1] == "self" else bool(holders - {"self"})


def moment_of(subfeature: Subfeature) -> str:
    """The written trigger, unless what the subfeature does or reads belongs to another moment."""
    name, rows = subfeature.trigger.name, [EFFECTS[each.code] for each in subfeature.effects]
    if any("hits" in row.get("counts_at", ()) for row in rows) and name == "hits":
        return name
    usual = "hit-damaged" if needs_damage_of_hit(subfeature) else name
    return next((row["moment"][name] for row in rows if name in row.get("moment", ())), usual)


def tried_at(subfeature: Subfeature, outcome: Outcome) -> list[str]:
    """The moments at which a passive effect is tried afresh, since whom it helps may differ from roll to roll."""
    if subfeature.trigger.name != "passive" or outcome.ends or not isinstance(outcome.effect, Effect):
        return []
    is_fixed = all(isinstance(node, Variable) and not node.is_private for node in _leaves(subfeature, outcome))
    if is_fixed and outcome.target == "self":
        return []
    named = [
        _ROLL_MOMENTS[each] for each in outcome.effect.arguments if isinstance(each, str) and each in _ROLL_MOMENTS
    ]
    return [each for each in EFFECTS[outcome.effect.code].get("counts_at", ()) if each in named or not named]


def go_together(first: Outcome, second: Outcome) -> bool:
    """Both inflict damage without a save, on the same targets."""
    one, other = ([each.target, *(formula.text for formula in each.conditions)] for each in (first, second))
    takes_dice = any(isinstance(node, Relation) and node.name == "roll" for node in nodes_of(first.conditions))
    return first.effect[0] == second.effect[0] == "inflict" and one == other and not takes_dice


def _leaves(subfeature: Subfeature, outcome: Outcome) -> list[Node]:
    variables = outcome.effect.arguments if isinstance(outcome.effect, Effect) else ()
    nodes = nodes_of([*subfeature.conditions, *outcome.conditions, *variables])
    return [node for node in nodes if isinstance(node, Attribute | Relation | Variable)]


def tested_once(subfeature: Subfeature) -> Iterator[Formula]:
    """The conditions of a passive subfeature whose answers may change after the scene has opened."""
    once = [
        each for each in subfeature.outcomes if subfeature.trigger.name == "passive" and not tried_at(subfeature, each)
    ]
    for formula in (formula for each in once for formula in (*subfeature.conditions, *each.conditions)):
        if any(isinstance(node, Attribute | Relation) for node in formula.nodes):
            yield formula


def names_in(subfeature: Subfeature) -> list[str]:
    """The creatures and objects that it calls by name."""
    endings = [each.ends for each in subfeature.outcomes]
    names = [
        *nouns_in([*_read_on_firing(subfeature), *nodes_of(endings)]),
        *(each.target for each in subfeature.outcomes),
    ]
    for trigger in (each for each in (subfeature.trigger, *endings) if isinstance(each, Trigger)):
        names += [each for each in trigger.arguments if isinstance(each, str)]
    return [name for name in dict.fromkeys(names) if name not in (*NOUNS, "NAME")]


def absent_parties(subfeature: Subfeature) -> list[str]:
    """The nouns of its conditions that its trigger can never supply."""
    name, arguments = subfeature.trigger
    is_alone = TRIGGERS[name].count("noun") == 1 and arguments[0] == "self" and name != "damaged"
    nouns = nouns_in(nodes_of(subfeature.conditions))
    return [noun for noun in ("creature", "creatures") if is_alone and noun in nouns]
