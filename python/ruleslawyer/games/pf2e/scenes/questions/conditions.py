"""Questions about conditions and effects: what a name means, and who is immune."""

from collections.abc import Callable, Iterator

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.records import ItemRecord, dig
from ruleslawyer.games.pf2e.scenes.cast import Cast
from ruleslawyer.games.pf2e.scenes.member import PASSING, rules_text, value_of
from ruleslawyer.games.pf2e.scenes.questions.profiles import is_on_sheet
from ruleslawyer.games.pf2e.schemas.items import Effect
from ruleslawyer.games.scenes.contract import Reply, Table
from ruleslawyer.games.scenes.turns import SECONDS_IN
from ruleslawyer.model.scene import Compound, Term
from ruleslawyer.solver.program import Program

_MAY_BRING_IMMUNITY = ("Immunity", "GrantItem", "ActorTraits", "BattleForm")


def _effect_named(cast: Cast, question: Compound, _: Table) -> Reply:
    item = cast.effect(question[1])
    if item.common.type not in PASSING:
        raise RulesLawyerError(
            f"{item.common.name} is neither a condition nor an effect, but of type {item.common.type}"
        )
    is_condition = item.common.type == "condition"
    values: list[Term] = [("slug", item.slug), ("value", value_of(item) if is_condition else 0)]
    values += [("valued",)] * (not is_condition or item.aspect(Effect).is_valued)
    return Reply([*values, *_label_and_duration(item)])


def _opening_effect(cast: Cast, question: Compound, _: Table) -> Reply:
    who, slug, instance = question[1:]
    stored = cast.members[who].stored.get(instance)
    return Reply(list(_label_and_duration(stored[0] if stored else cast.effect(slug))))


def _label_and_duration(item: ItemRecord) -> Iterator[Term]:
    if item.common.type == "effect":
        yield "label", item.common.name.split(": ", 1)[-1]
    elif " " in item.common.name:
        yield "label", item.common.name.lower()
    yield from (("duration", duration) for duration in _own_duration(item))


def _own_duration(item: ItemRecord) -> Iterator[Compound]:
    number, unit, expiry = (dig(item.document, f"system.duration.{field}") for field in ("value", "unit", "expiry"))
    if unit == "encounter":
        yield ("encounter",)
    elif isinstance(number, int) and number >= 0 and (length := SECONDS_IN.get(str(unit).removesuffix("s"))):
        if unit != "rounds":
            yield "seconds", number * length
        else:
            yield "turn_ends" if expiry == "turn-end" or not number else "rounds", number


def _immune_to_condition(cast: Cast, question: Compound, table: Table) -> Reply:
    """Evaluation already turns away what a creature is immune to, so this gives it the effect and sees."""
    _, who, slug = question
    brings_its_own = any(key in rules_text(cast.effect(slug)) for key in _MAY_BRING_IMMUNITY)
    if not (brings_its_own or is_on_sheet(cast, who, "immunities", table.state)):
        return Reply([])

    def ask(creature: Creature, _: Program) -> bool:
        return all(item.slug != slug for item in creature.of_type(*PASSING))

    outcome = cast.evaluate(who, table.state, ("immune", slug), ask, circumstances=[("with", slug, 0)], proofs=False)
    return Reply([("yes",)], [cast.statistic(who, "immunities", table.state).evaluated]) if outcome.asked else Reply([])


ANSWERS: dict[str, Callable[[Cast, Compound, Table], Reply]] = {
    "effect_named": _effect_named,
    "opening_effect": _opening_effect,
    "immune_to_condition": _immune_to_condition,
}
