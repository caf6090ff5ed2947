"""The conditions and the variables of features, which `encodings/dnd5e/scenes/features/formulas.lp` asks about."""

from collections.abc import Sequence

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.games.dnd5e.features import Effect, Subfeature, Trigger
from ruleslawyer.games.dnd5e.postfix.tree import Attribute, Formula, FormulaError, Variable
from ruleslawyer.games.dnd5e.scenes.cast import Cast
from ruleslawyer.games.dnd5e.scenes.features.attributes import Attributes
from ruleslawyer.games.dnd5e.scenes.features.layers import layer_of, stacked
from ruleslawyer.games.dnd5e.scenes.features.reckoning import Reckoning
from ruleslawyer.games.dnd5e.scenes.features.scope import FeatureScope, Parties
from ruleslawyer.games.dnd5e.scenes.features.values import Evaluation, as_term, as_value
from ruleslawyer.games.dnd5e.tables import EFFECTS
from ruleslawyer.games.scenes.contract import Reply, Table
from ruleslawyer.model.expression import Constant
from ruleslawyer.model.scene import Compound, Term, rows
from ruleslawyer.model.values import Failure
from ruleslawyer.resources import table

_SYNONYMS = table("dnd5e/effects")["synonyms"]


def reckoning(cast: Cast, question: Compound, table: Table) -> Reply:
    _, (part, (_, holder, slug, index), *outcome), (_, *others), chain = question
    known: dict[Term, Term] = {}
    while chain != ("nothing",):
        _, chain, position, known[position] = chain
    held = next(each for each in cast.monsters[holder].features if each.slug == slug)
    scope = FeatureScope(cast, Attributes(table.state), held, Parties(holder, *others), known)
    try:
        return _reply(part, held.feature.subfeatures[index], outcome, scope)
    except FormulaError as error:
        raise RulesLawyerError(f"{held.name} of {holder}, {error}") from None


def _reply(part: str, subfeature: Subfeature, number: Sequence[int], scope: FeatureScope) -> Reply:
    if part == "uses_of":
        assert subfeature.recharge
        return Reckoning([subfeature.recharge.uses], scope).values([True])
    if not number:
        return (
            Reckoning(subfeature.conditions, scope).verdict()
            if part == "conditions_of"
            else _number(subfeature.trigger, scope)
        )
    outcome = subfeature.outcomes[number[0]]
    if part == "conditions_of":
        return Reckoning(outcome.conditions, scope).verdict()
    if part == "variables_of":
        assert isinstance(outcome.effect, Effect)
        return _variables(outcome.effect, scope)
    if isinstance(outcome.ends, Trigger):
        return _number(outcome.ends, scope)
    assert isinstance(outcome.ends, Formula)
    return Reckoning([outcome.ends], scope).verdict()


def _number(trigger: Trigger, scope: FeatureScope) -> Reply:
    return Reckoning([each for each in trigger.arguments if isinstance(each, Formula)], scope).values([True])


def _variables(effect: Effect, scope: FeatureScope) -> Reply:
    """Adds `effect(Code, Variables)` to the values."""
    row = EFFECTS[effect.code]
    given = list(zip(effect.arguments, row.get("takes", ()), strict=True))
    formulas = {each: kind for each, kind in given if isinstance(each, Formula)}
    written = [each for each, _ in given if isinstance(each, Formula)]
    reckoned = Reckoning(written, scope)
    reply = reckoned.values([formulas[each] == "number" and not row.get("exact") for each in written])
    if ("holds",) not in reply.values:
        return reply
    values = iter([each[2] for each in reply.values if isinstance(each, tuple) and each[0] == "value"])
    variables: list[Term] = []
    for each, kind in given:
        if isinstance(each, Attribute | Variable):
            place = scope.place_to_set(each)
            variables += [place, layer_of(reckoned.compiled[0], place, scope, reckoned.evaluation)]
        elif kind == "noun" and isinstance(each, str):
            variables.append(scope.who(each))
        else:
            value = next(values) if isinstance(each, Formula) else each
            variables.append(_SYNONYMS.get(value, value))
    return reply._replace(values=[*reply.values, ("effect", effect.code, ("", *variables) if variables else ("none",))])


def restacked(cast: Cast, question: Compound, table: Table) -> Reply:
    """The value of a place under the layers that it has left."""
    _, place = question
    beneath = table.state["beneath", place]
    assert beneath is not None
    below = Attributes(table.state).default(*place[1:]) if beneath == ("unset",) else Constant(as_value(beneath))
    layers = sorted((number, layer) for each, number, layer in rows(table.state, "layer") if each == place)
    expression = stacked(below, [layer for _, layer in layers])
    if isinstance(value := Evaluation([expression]).value(expression), Failure):
        raise RulesLawyerError(f"{place[-1]} of {place[1]} has no value once a change to it ends")
    return Reply([as_term(value)])


ANSWERS = {"reckoning": reckoning, "restacked": restacked}
