"""Saga rules whose conditions settle nothing, and bonuses that never count. The solver judges both."""

from collections import defaultdict
from collections.abc import Iterator
from fnmatch import fnmatchcase
from itertools import permutations
from typing import NamedTuple

from ruleslawyer.errors import did_you_mean, near_names
from ruleslawyer.games.phrases import match_phrase
from ruleslawyer.games.swse.activation import Phrasebook, bind
from ruleslawyer.games.swse.audit.reading import Reading, amount, fault
from ruleslawyer.games.swse.audit.survey import SagaSurvey
from ruleslawyer.games.swse.hero import Offer
from ruleslawyer.games.swse.lines import STACKING
from ruleslawyer.games.swse.schemas.activation import Activation, Always, Compound
from ruleslawyer.games.swse.schemas.rules import SetOption
from ruleslawyer.games.swse.tables import table
from ruleslawyer.model.bonus import Bid
from ruleslawyer.model.condition import Condition, all_of, negation
from ruleslawyer.model.fault import Fault
from ruleslawyer.model.options import View
from ruleslawyer.model.survey import Piece, Role
from ruleslawyer.model.world import Family, Implication, World
from ruleslawyer.solver.rivalry import rivalries
from ruleslawyer.solver.satisfiability import Claim, core, outcomes, witnesses

_ANYONE = View((), Phrasebook("a character"))


def _world(survey: SagaSurvey) -> World:
    known = table("audit/checks")
    families = [Family(**known["levels"], is_always_there=True), *(Family(**each) for each in known["alternatives"])]
    species = {piece.slug for piece in survey.pieces if piece.type == "species"} - set(known["species"]["besides"])
    families.append(Family("species", known["species"]["law"], words=tuple(species)))
    return World(families, [Implication(**each) for each in known["implications"]])


def _statements(when: Activation) -> list[Activation]:
    if isinstance(when, Compound) and when.type == "AND":
        return [statement for part in when.conditions for statement in _statements(part)]
    return [when]


def settled_conditions(survey: SagaSurvey) -> Iterator[Fault]:
    whens = [(read, read.fields.when) for read in survey.checked if read.fields]
    asked = [(read, _statements(when)) for read, when in whens if when and not isinstance(when, Always)]
    claims = [Claim([bind(each, _ANYONE) for each in statements]) for _, statements in asked]
    world = survey.shared(_world)
    for (read, statements), claim, outcome in zip(asked, claims, outcomes(claims, world), strict=True):
        if not outcome.can_hold and (reason := core(claim, world)):
            parts = [statements[place].model_dump(mode="json", by_alias=True) for place in reason.statements]
            message = "its `when` can never hold" + f", since {' and '.join(reason.laws)}" * bool(reason.laws)
            witness, fix = {"core": parts, "laws": reason.laws}, "correct or remove a condition of the core"
            yield fault("never-true", read, message, witness, fix, at="when")
        elif not outcome.can_fail:
            fix = "correct it, or write `{type: always}`"
            yield fault(
                "always-true", read, "its `when` can never fail", {"when": read.rule.raw["when"]}, fix, at="when"
            )


def _options(survey: SagaSurvey, role: Role) -> set[str]:
    return {use.name for rule in survey.rules for use in rule.uses if (use.kind, use.role) == ("option", role)}


def _is_built_in(option: str) -> bool:
    """The game has a phrase for each option that evaluation sets or reads by itself."""
    return bool(match_phrase(table("phrases")["options"], option)[0]) or option.startswith("size:")


def idle_options(survey: SagaSurvey) -> Iterator[Fault]:
    given, tested = _options(survey, "sets"), _options(survey, "reads")
    for read in survey.checked:
        is_switch = isinstance(read.fields, SetOption)
        for use in read.rule.uses:
            if use.kind != "option" or "*" in use.name or _is_built_in(use.name):
                continue
            if use.role == "reads" and not any(fnmatchcase(use.name, other) for other in given):
                near = near_names(use.name, given)
                message = f"nothing sets `{use.name}`.{did_you_mean(use.name, given)}"
                fix = f"write `{near[0]}`" if near else "set it with a `setOption` rule"
                yield fault("option-never-set", read, message, {"option": use.name}, fix, at=use.field)
            elif use.role == "sets" and is_switch and not any(fnmatchcase(use.name, other) for other in tested):
                message, fix = f"no rule tests `{use.name}`", "test it in the `when` of a rule, or remove this one"
                yield fault("option-never-read", read, message, {"option": use.name}, fix, at=use.field)


class _Bonus(NamedTuple):
    read: Reading
    offer: Offer
    bid: Bid
    applies: Condition


def _bonuses(read: Reading) -> Iterator[_Bonus]:
    for offer in read.offers:
        if (value := amount(offer)) and not offer.forced:
            size = abs(value)
            bid = Bid(offer.type, "bonus" if value > 0 else "penalty", size, size, offer.cause)
            parts = [bind(offer.rule.fields.when, _ANYONE), bind(offer.only_if, _ANYONE)]
            parts += [offer.needs(_ANYONE)] if offer.needs else []
            parts += [negation(offer.unless(_ANYONE))] if offer.unless else []
            yield _Bonus(read, offer, bid, all_of(*parts))


def _reach(offer: Offer) -> set[str]:
    """Its selectors, with the statistics for which they stand."""
    shapes = table("statistics").items()
    named = {name for name, shape in shapes if not set(offer.selectors).isdisjoint(shape.get("selectors", ()))}
    return {*offer.selectors, *named}


def outstacked(survey: SagaSurvey) -> Iterator[Fault]:
    by_piece: dict[Piece, list[_Bonus]] = defaultdict(list)
    for read in survey.checked:
        by_piece[read.rule.piece] += _bonuses(read)
    pairs = [
        (weak, strong)
        for own in by_piece.values()
        for weak, strong in permutations(own, 2)
        if weak.read is not strong.read
        and weak.bid.type == strong.bid.type
        and _reach(weak.offer) <= _reach(strong.offer)
    ]
    verdicts = rivalries(STACKING, [(weak.bid, strong.bid) for weak, strong in pairs]) if pairs else {}
    beaten = [
        (weak, strong)
        for weak, strong in pairs
        if (verdict := verdicts.get((weak.bid, strong.bid)))
        and not verdict.first_can_win
        and (not verdict.can_tie or strong.read.rule.index < weak.read.rule.index)  # The first wins a tie.
    ]
    world, reported = survey.shared(_world), set()
    alone = outcomes([Claim([weak.applies, negation(strong.applies)]) for weak, strong in beaten], world)
    together = witnesses([Claim([weak.applies]) for weak, _ in beaten], world)
    for (weak, strong), outcome, options in zip(beaten, alone, together, strict=True):
        if not outcome.can_hold and options is not None and weak.offer not in reported:
            reported.add(weak.offer)
            winner, statistic = strong.read.rule.index + 1, weak.offer.selectors[0]
            message = (
                f"its {weak.bid} to `{statistic}` never counts: rule {winner} gives a {strong.bid} whenever it applies"
            )
            witness = {
                "statistic": statistic,
                "beaten_by": {"item": strong.read.passage.name, "rule": winner},
                "options": options,
            }
            yield fault(
                "always-outstacked", weak.read, message, witness, "give it another type, or remove it", at="value"
            )
