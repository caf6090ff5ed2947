"""`odds`: the exact chance of each degree of success, and of each amount of damage."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import partial

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.model.odds import CheckOdds, DamageOdds, Gamble, Share, Wager
from ruleslawyer.model.preparation import Preparation, Subject
from ruleslawyer.model.situation import Situation
from ruleslawyer.model.statistic import DamageTerm
from ruleslawyer.model.values import json_number
from ruleslawyer.questions import damage as damage_rolls
from ruleslawyer.questions.answers import Answer, Figure, Json
from ruleslawyer.questions.figures import ask_figure, figure
from ruleslawyer.questions.omissions import ask_omissions, notes, unevaluated
from ruleslawyer.questions.why import find_statistic, normal_name
from ruleslawyer.solver.program import Program
from ruleslawyer.solver.settling import Inquiry, settle
from ruleslawyer.solver.solution import Solution

_LARGEST_DC = 1_000


@dataclass(frozen=True, kw_only=True)
class Odds(Answer):
    """Probabilities are exact fractions here, and decimals in JSON."""

    statistic: str
    check: CheckOdds | None
    """None where nothing is rolled but damage or healing."""
    damage: DamageOdds | None
    damage_roll: Figure | None
    effects: tuple[str, ...] = ()
    """The notes on the check, and what else rides on it."""

    @property
    def degrees(self) -> Mapping[str, Fraction]:
        return self.check.degrees if self.check else {}

    @property
    def expected_damage(self) -> Fraction | None:
        return self.damage.expected if self.damage and not self.damage.is_healing else None

    def to_json(self) -> Json:
        fields: Json = {"statistic": self.statistic}
        if check := self.check:
            fields |= {name: getattr(check, name) for name in ("roller", "modifier", "dc", "die")}
            fields["degrees"] = {name: json_number(chance) for name, chance in check.degrees.items()}
            fields["faces"] = [{**vars(face), "probability": json_number(face.probability)} for face in check.faces]
            fields["effects"] = list(self.effects)
        if (damage := self.damage) and self.damage_roll:
            fields["formula"] = self.damage_roll.formula
            fields["expected_healing" if damage.is_healing else "expected_damage"] = json_number(damage.expected)
            fields["expected_by_degree"] = {name: json_number(mean) for name, mean in damage.by_degree.items()}
            fields["distribution"] = [
                {"amount": amount, "probability": json_number(chance)} for amount, chance in damage.distribution.items()
            ]
            fields["defenses"] = list(damage.defenses)
            fields["bypassed"] = list(damage.bypassed)
        return self._framed(fields)


def odds(subject: Subject, file: str, name: str, situation: Situation, dc: int | None, against: str | None) -> Odds:
    if dc is not None and abs(dc) > _LARGEST_DC:
        raise RulesLawyerError(f"a DC is from −{_LARGEST_DC} to {_LARGEST_DC}, not {dc}", place="--dc")
    wager = Wager(normal_name(name), dc, normal_name(against) if against else None)
    outcome = settle(Inquiry(subject, situation, partial(_ask, wager)))
    preparation, gamble, solution = outcome.preparation, outcome.asked, outcome.solution
    assert gamble  # Otherwise there was an objection.
    for statistic in gamble.statistics():
        if not solution.holds(statistic.exists):
            raise RulesLawyerError(f"there is no {statistic.label} ({statistic.name}) in this situation")
    roll = figure(gamble.damage, solution) if gamble.damage else None
    terms = roll.terms if roll else ()
    check, damage = gamble.forecast(solution, _shares(terms, critical=False), _shares(terms, critical=True))
    return Odds(
        name=preparation.name,
        summary=preparation.summary,
        file=file,
        statistic=wager.statistic,
        check=check,
        damage=damage,
        damage_roll=roll,
        effects=figure(gamble.check, solution).effects if gamble.check else (),
        unevaluated=unevaluated(preparation.faults, preparation.writes, gamble.statistics(), solution),
        notes=(*notes(preparation, solution), *_left_out(gamble, solution), *_persistent(terms)),
    )


def _ask(wager: Wager, preparation: Preparation, program: Program) -> Gamble | None:
    if preparation.gamble is None:
        raise RulesLawyerError(f"odds are not worked out in {preparation.name}’s game; `why` gives the modifier")
    gamble = preparation.gamble(wager)
    if gamble:
        for statistic in gamble.statistics():
            ask_figure(statistic, program)
        for part in gamble.needs():
            program.ask(part)
        selectors = frozenset().union(*[statistic.selectors for statistic in gamble.statistics()])
        preparation.faults[:] = [f for f in preparation.faults if f.selectors is None or f.selectors & selectors]
        ask_omissions(preparation, program)
    else:
        find_statistic(preparation, wager.statistic)  # It objects to a name that is unknown.
    return gamble


def _shares(terms: tuple[DamageTerm, ...], *, critical: bool) -> list[Share]:
    return [
        Share(term.type, term.category, term.dice, faces, term.flat, times)
        for term in terms
        for faces, times in [(term.critical_faces, term.on_critical) if critical else (term.faces, term.on_hit)]
    ]


def _left_out(gamble: Gamble, solution: Solution) -> list[str]:
    rolled = [statistic for statistic in (gamble.check, gamble.damage) if statistic]
    found = [note for statistic in rolled for note in statistic.notes]
    found += [
        f"The numbers leave out {solution.words(line.label)}: {solution.words(line.text)}"
        for statistic in rolled
        for line in statistic.lines
        if line.type == "note" and solution.verdict(line) == "applies"
    ]
    return list(dict.fromkeys(found))


def _persistent(terms: tuple[DamageTerm, ...]) -> list[str]:
    later = [term for term in terms if term.category == damage_rolls.PERSISTENT]
    on_hit = any(term.on_hit for term in later)
    formula = damage_rolls.formula(later, critical=not on_hit) + ("" if on_hit else ", on a critical hit")
    return [f"Damage that comes later is left out: {formula}."] if later else []
