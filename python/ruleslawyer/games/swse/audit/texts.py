"""Saga rules that say something else than the text beside them."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from ruleslawyer.games.dice import parse_dice
from ruleslawyer.games.swse.audit.promises import Promise, plain_text, promises, statistics_in
from ruleslawyer.games.swse.audit.reading import ANY_CHOICE, Reading, amount, fault
from ruleslawyer.games.swse.audit.survey import SagaSurvey
from ruleslawyer.games.swse.hero import Offer
from ruleslawyer.games.swse.schemas import rules as schema
from ruleslawyer.games.swse.schemas.activation import Always
from ruleslawyer.games.swse.tables import SKILLS, skill_label, table
from ruleslawyer.model.fault import Fault, Severity
from ruleslawyer.model.values import signed

_DAMAGE = re.compile(r"\b(\d{1,2}d[1-9]\d?) (?:points of )?(?:\w+ )?damage", re.I | re.ASCII)
_SPEED = re.compile(r"speed of (\d{1,3}) squares", re.I)
_RANGE = re.compile(r"(?:out to|within) (\d{1,3}) squares", re.I)


def differences(survey: SagaSurvey) -> Iterator[Fault]:
    for _, group in groupby(survey.checked, lambda read: (read.rule.piece, read.passage.path)):
        reads = list(group)
        text = plain_text(reads[0].passage.text)
        # What a broken rule was meant to give is not known.
        if text and all(read.fields for read in reads):
            yield from _bonuses(reads, list(promises(text)))
            yield from (each for read in reads for each in _details(read, text))


def _differs(
    read: Reading, aspect: str, message: str, text: str, fix: str, at: str, severity: Severity | None = None
) -> Fault:
    return fault("differs-from-text", read, message, {"aspect": aspect, "text": text}, fix, severity, at)


def _reaches(offer: Offer, statistic: str) -> bool:
    groups = table("statistics").get(statistic, {}).get("selectors", ["skills"] * (statistic in SKILLS))
    return any(each in (statistic, *groups, ANY_CHOICE) or each.endswith(f"-{statistic}") for each in offer.selectors)


def _bonuses(reads: Sequence[Reading], promised: Sequence[Promise]) -> Iterator[Fault]:
    offered = [(read, offer) for read in reads for offer in read.offers if offer.value is not None]
    unkept, explained = [], set[Reading]()
    for promise in promised:
        keeping = [(read, offer) for read, offer in offered if _reaches(offer, promise.statistic)]
        explained.update(read for read, _ in keeping)
        if not keeping:
            unkept.append(promise)
        elif sum(other.statistic == promise.statistic for other in promised) == len(keeping) == 1:
            yield from _compared(*keeping[0], promise)
    if any(isinstance(read.fields, schema.SizeRule) for read in reads):
        unkept = [promise for promise in unkept if promise.type != "size"]
    if unkept:
        lacking = ", ".join(f"{signed(promise.value)} to `{promise.statistic}`" for promise in unkept)
        stray = [
            (read, offer) for read, offer in offered if read not in explained and isinstance(read.fields, schema.Bonus)
        ]
        if stray:
            message = f"the text gives {lacking}, but the rule aims at `{stray[0][1].selectors[0]}`"
            yield _differs(
                stray[0][0], "statistic", message, unkept[0].sentence, f"aim it at `{unkept[0].statistic}`", "type"
            )
        else:
            message = f"the text also gives {lacking}, and no rule does"
            yield _differs(reads[0], "omission", message, unkept[0].sentence, "add a rule for each", "")


def _compared(read: Reading, offer: Offer, promise: Promise) -> Iterator[Fault]:
    text, fields = promise.sentence, offer.rule.fields
    if (value := amount(offer)) is not None and value != promise.value:
        message = f"the text gives {signed(promise.value)} to `{promise.statistic}`, but the rule {signed(value)}"
        yield _differs(read, "value", message, text, f"make its value {promise.value}", "value")
    if promise.type and hasattr(fields, "bonus_type") and offer.type != promise.type:
        message = f"the text gives the type “{promise.type}”, but the rule “{offer.type}”"
        yield _differs(read, "type", message, text, f"write `bonusType: {promise.type}`", "bonusType")
    is_conditional = (
        offer.needs or offer.unless or offer.only_if or (fields.when and not isinstance(fields.when, Always))
    )
    if promise.condition and not is_conditional:
        message = f"the text gives it only “{promise.condition}”, but the rule always applies"
        yield _differs(read, "condition", message, text, "give it a `context` or a `when`", "when")


def _details(read: Reading, text: str) -> Iterator[Fault]:
    fields = read.fields
    if isinstance(fields, schema.NaturalWeapon) and not fields.scaling.by_size:
        stated, own = _DAMAGE.findall(text), fields.damage.formula
        if stated and parse_dice(own) not in [parse_dice(each) for each in stated]:
            message = f"the text gives {stated[0]} damage, but the rule {own}"
            yield _differs(read, "damage", message, text, f"write `{stated[0]}`", "damage.formula")
    elif isinstance(fields, schema.Movement):
        yield from _distance(read, text, _SPEED, "speed", fields.speed)
    elif isinstance(fields, schema.Sense) and fields.range is not None:
        yield from _distance(read, text, _RANGE, "range", fields.range)
    elif isinstance(fields, schema.FastHealing) and (scaling := re.search(r"equal to \w+ (?:\w+ )?level", text)):
        message = f"the text gives an amount “{scaling[0]}”, but the rule always {fields.value}"
        yield _differs(
            read, "value", message, text, "use a `statisticModifier` on `fast-healing`, with a formula", "value"
        )
    elif isinstance(fields, schema.Reroll) and (skill := fields.triggered_by.skill_id):
        if skill != ANY_CHOICE and "reroll any" in text and skill not in statistics_in(text).values():
            message = f"the rule rerolls only {skill_label(skill)}, which the text does not single out"
            yield _differs(read, "statistic", message, text, "add a rule for each skill", "triggeredBy.skillId")
    elif isinstance(fields, schema.Bonus) and fields.context:
        kind, meant = fields.context.type, fields.context.description
        if kind not in ("other", meant) and meant in table("audit/checks")["contexts"]:
            message = f"its context is described as “{meant}”, but its type is “{kind}”"
            yield _differs(read, "condition", message, text, f"write `type: {meant}`", "context.type")


def _distance(read: Reading, text: str, pattern: re.Pattern[str], field: str, squares: int) -> Iterator[Fault]:
    if (stated := [int(each) for each in pattern.findall(text)]) and squares not in stated:
        message = f"the text gives a {field} of {stated[0]} squares, but the rule {squares}"
        yield _differs(read, field, message, text, f"make its {field} {stated[0]}", field)
