"""Questions about a damage roll: what its dice show, and what one creature takes or regains of it."""

from collections.abc import Callable, Iterator, Sequence

from ruleslawyer.games.pf2e.odds.damage_taken import Amount, Instance, Ruling, at_least_one, meetings, rule_on
from ruleslawyer.games.pf2e.scenes.asking import circumstances_of
from ruleslawyer.games.pf2e.scenes.cast import Cast
from ruleslawyer.games.pf2e.scenes.harm import shares as dice
from ruleslawyer.games.pf2e.scenes.harm.shares import PERSISTENT, Share
from ruleslawyer.games.pf2e.scenes.harm.sources import Blow, blow_of, marked, notes_of, shares_of, specializations_of
from ruleslawyer.games.pf2e.scenes.questions.profiles import is_untouched
from ruleslawyer.games.scenes.contract import Evaluated, Reply, Table
from ruleslawyer.model.scene import Compound, Term
from ruleslawyer.resources import table as kb_table
from ruleslawyer.solver.settling import Outcome


def _marks(table: Table, identity: Term) -> set[str]:
    return {what[0] for what in marked(table, "damage_is", identity)}


def _found(shares: Sequence[Share], scale: str, marks: set[str], *, is_attack: bool) -> dict[str, Amount]:
    counted = dice.scaled(shares, scale, is_attack=is_attack)
    found = dice.amounts(counted)
    if "already_doubled" in marks:
        found = {name: amount._replace(doubling=amount.total // 2) for name, amount in found.items()}
    if any(share.dice or share.flat > 0 for share in counted if share.category != PERSISTENT):
        return dict(zip(found, at_least_one(list(found.values())), strict=True))
    return found


def _rolled(shares: Sequence[Share], scale: str, table: Table, grounds: list[str]) -> list[Term]:
    """The dice that this scale calls for are rolled now, and any other when something calls for it."""
    rolled = [
        dice.roll([share], table.dice, grounds)[0] if dice.scaled([share], scale, is_attack=True) else share
        for share in shares
    ]
    found = _found(rolled, scale, set(), is_attack=True)
    values: list[Term] = [("part", place, share.term) for place, share in enumerate(rolled)]
    values += [("total", sum(amount.total for amount in found.values()))]
    values += [("has_dice",)] * bool(grounds) + [("splash",)] * any(share.category == "splash" for share in rolled)
    if found:
        now = [share for share in dice.scaled(rolled, scale, is_attack=True) if share.category != PERSISTENT]
        values.append(("words", dice.formulas(now), dice.amounts_in_words(found)))
    return values


def _rolled_damage(cast: Cast, question: Compound, table: Table) -> Reply:
    _, identity, *source, barred = question
    marks, target = _marks(table, identity), next(iter(marked(table, "damage_against", identity)), None)
    outcome = blow_of(cast, identity, target, table, tuple(source))
    blow, solution = outcome.asked, outcome.solution
    statistic = blow.statistic
    assert statistic
    scale = "double" if "critical" in marks else "splash" if "only_splash" in marks else "full"
    grounds: list[str] = []
    shares = list(shares_of(statistic, solution, is_critical=scale == "double"))
    values = _rolled([share for share in shares if share.type != barred], scale, table, grounds)
    left_out = [share for share in shares if share.type == barred]
    values += [("left_out", barred)] if dice.scaled(left_out, scale, is_attack=True) else []
    degree = {"double": "critical-success", "full": "success", "splash": "failure"}[scale] if target else ""
    rank = next((each[1] for each in circumstances_of(identity, table) if each[0] == "rank"), 0)
    values += notes_of(statistic, blow.roll, solution, degree, rank)
    values += specializations_of(statistic, blow.roll, solution) if scale == "double" else ()
    evaluated = cast.kept(statistic, lambda: Evaluated(outcome.preparation, statistic, solution))
    return Reply(values, [*grounds, evaluated])


def _rolled_dice(_: Cast, question: Compound, table: Table) -> Reply:
    identity, shares = question[1], []
    is_doubled = "already_doubled" in _marks(table, identity)
    for kind, number, faces, flat in marked(table, "damage_dice", identity):
        category, name = kind if isinstance(kind, tuple) else ("", kind)
        # A number was doubled by whoever rolled it. Dice that are rolled here were not.
        times = 4 if is_doubled and number and category != "splash" else 2
        shares.append(Share(name, category, number, faces, flat, times, times if category == "splash" else 2 * times))
    shares += [Share(*term[1:]) for pool in marked(table, "ongoing_damage", identity) for term in pool[1:]]
    grounds: list[str] = []
    return Reply(_rolled(shares, "full", table, grounds), grounds)


def _shares(table: Table, identity: Term) -> list[Share]:
    parts = sorted(what[1:] for what in marked(table, "damage_has", identity) if what[0] == "part")
    return [Share(*term[1:]) for _, term in parts]


def _ruling(
    cast: Cast, outcome: Outcome[Blow], instances: Sequence[Instance], amounts: Sequence[Amount], degree: str
) -> Ruling:
    recipient = outcome.asked.recipient
    key = (outcome.solution, degree, *[(*each[:3], each.materials is not None) for each in instances])
    met = cast.kept(key, lambda: meetings(recipient, instances, degree))
    return rule_on(recipient, instances, [[amount] for amount in amounts], degree, met)


def _damage_taken(cast: Cast, question: Compound, table: Table) -> Reply:
    _, identity, target, (scale,) = question
    outcome, marks = blow_of(cast, identity, target, table), _marks(table, identity)
    blow = outcome.asked
    is_attack = "attack-damage" in blow.roll.domains or "attack" in marks
    grounds: list[str] = []
    shares = [
        dice.roll([share], table.dice, grounds)[0] if dice.scaled([share], scale, is_attack=is_attack) else share
        for share in _shares(table, identity)
    ]
    found = _found(shares, scale, marks, is_attack=is_attack)
    dc = next((w[1] for w in marked(table, "damage_is", identity) if w[0] == "ends_at"), None)
    counted = dice.scaled(shares, scale, is_attack=is_attack)
    later = dict(dice.lingering(counted, dc or kb_table("pf2e/scenes/harm")["persistent_dc"]))
    # Only the base damage of a weapon is of its material.
    instances = [
        Instance(name, PERSISTENT in marks, materials=None if place and blow.statistic else blow.materials)
        for place, name in enumerate(found)
    ]
    instances += [Instance(name, is_persistent=True, is_dealt_later=True) for name in later]
    amounts = [*found.values(), *[Amount(0)] * len(later)]
    values: list[Term] = [fact for fact, condition in blow.qualities if outcome.solution.holds(condition)]
    values += [("words", dice.amounts_in_words(found)), *[("attack",)] * (is_attack and scale != "splash")]
    values += [("slug", blow.roll.item.slug)] if blow.roll.item else []
    values += [what for what in marked(table, "damage_is", identity) if what[0] == "slug"]
    if "final" in marks:
        values += [("dealt", name, amount.total) for name, amount in found.items()]
        values += [("lingers", *each) for each in later.items()]
        return Reply([*values, ("total", sum(amount.total for amount in amounts)), ("hardness", 0)], grounds)
    is_critical = scale == "double" or "already_doubled" in marks
    degree = "" if not is_attack or scale == "splash" else "critical-success" if is_critical else "success"
    ruling = _ruling(cast, outcome, instances, amounts, degree)
    values += _adjustments(ruling, instances, amounts)
    values += [
        ("lingers", name, lasting)
        for place, (name, lasting) in enumerate(later.items(), len(found))
        if place not in ruling.stopped
    ]
    taken = sum(ruling.taken[key] for key in enumerate(amounts))
    values += [("total", max(ruling.before_hardness(taken), 0)), ("hardness", ruling.hardness)]
    unjudged = [
        f"{target}’s {each.kind} to {each.against.label} is for the GM to apply"
        for each in blow.recipient.defenses
        if each.against.definition is None and each.kind in ("weakness", "resistance")
    ]
    return Reply(values, grounds, unjudged)


def _adjustments(ruling: Ruling, instances: Sequence[Instance], amounts: Sequence[Amount]) -> Iterator[Term]:
    for key, instance in zip(enumerate(amounts), instances, strict=True):
        if instance.is_dealt_later:
            yield from (("repelled", instance.type, each.words) for each in ruling.adjustments[key])
            continue
        yield "dealt", instance.type, ruling.taken[key]
        for each in ruling.adjustments[key]:
            yield from [("adjusted", instance.type, each.defense.kind, each.words, each.amount)] * bool(each.amount)
    yield from (("adjusted", "", each.defense.kind, each.words, each.amount) for each in ruling.once)
    for place, each, cause in ruling.bypassed:
        yield "bypassed", instances[place].type, each.defense.kind, each.words, cause


def _healing_taken(cast: Cast, question: Compound, table: Table) -> Reply:
    _, identity, target = question
    table = table._replace(facts=[*table.facts, ("damage_is", identity, ("healing",))])
    found = _found(_shares(table, identity), "full", set(), is_attack=False)
    amounts, outcome = list(found.values()), blow_of(cast, identity, target, table)
    ruling = _ruling(cast, outcome, [Instance(name) for name in found], amounts, "")
    values: list[Term] = [("rolled", sum(ruling.taken[key] for key in enumerate(amounts)))]
    if len(ruling.stopped) == len(amounts):
        values += [("barred", each.words) for key in enumerate(amounts) for each in ruling.adjustments[key]]
    if is_untouched(cast, target, "healing-received", table.state):
        return Reply(values)
    given = [each for each in circumstances_of(identity, table) if each[0] == "rank"]
    given += [("option", f"item:trait:{w[1]}") for w in marked(table, "damage_is", identity) if w[0] == "trait"]
    received = cast.statistic(target, "healing-received", table.state, circumstances=given, only_reads=True)
    return Reply([*values, *[("received", received.total or 0)] * bool(received.total)], [received.evaluated])


ANSWERS: dict[str, Callable[[Cast, Compound, Table], Reply]] = {
    "rolled_damage": _rolled_damage,
    "rolled_dice": _rolled_dice,
    "damage_taken": _damage_taken,
    "healing_taken": _healing_taken,
}
