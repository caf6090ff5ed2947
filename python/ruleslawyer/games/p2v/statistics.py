"""A card's eight stats and its skills."""

from ruleslawyer.games.p2v.combatant import CONDITIONS, Combatant
from ruleslawyer.games.p2v.setting import CHECKS, Setting
from ruleslawyer.games.p2v.tables import SKILLS, TABLES
from ruleslawyer.games.slugs import title
from ruleslawyer.model.condition import Condition, all_of, any_of, negation, stated
from ruleslawyer.model.expression import Constant, Expression, Given
from ruleslawyer.model.operators import MAXIMUM
from ruleslawyer.model.source import RULEBOOK, Carrier, Source
from ruleslawyer.model.statistic import Gate, Line, Statistic

STACKING = "p2v/stacking"
SAVES = ("fortitude", "reflex", "will")


def rule_line(slug: str, label: str, amount: Expression, condition: Condition) -> Line:
    return Line(slug, label, Source(RULEBOOK), amount, gates=[Gate("predicate-failed", condition)])


def condition_gates(who: Combatant, slug: str) -> list[Gate]:
    return [Gate("predicate-failed", who.exposed_to(slug)), Gate("suppressed", who.open_to(slug))]


def stat(who: Combatant, name: str) -> Statistic:
    label, printed = "HP" if name == "hp" else title(name), getattr(who.card, name)
    lines = [Line("base", label, who.source, Given(printed, f"the card gives {label} {printed}"), "base")]
    for slug, rule in CONDITIONS.items():
        if change := rule.get("modifiers", {}).get(name):
            amount = MAXIMUM(change, -printed) if name == "speed" else Constant(change)
            source = Source(Carrier(slug.capitalize()))
            lines.append(Line(slug, slug.capitalize(), source, amount, gates=condition_gates(who, slug)))
    is_rolled = name in ("fight", *SAVES)
    statistic = Statistic(name, label, "Stats", STACKING, lines, "modifier" if is_rolled else "number")
    statistic.selectors, statistic.unit = frozenset({name}), "squares" * (name == "speed")
    return statistic


def skill(setting: Setting, name: str) -> Statistic:
    who, label = setting.own, title(name)
    trained = stated(name in who.card.skills, f"the card lists {label}", f"the card does not list {label}")
    statistic = stat(who, SKILLS[name])
    statistic.name, statistic.label, statistic.section = name, label, "Skills"
    statistic.lines.append(rule_line("untrained", "Untrained", Constant(CHECKS["untrained"]), negation(trained)))
    statistic.exists = any_of(trained, _may_try_untrained(setting))
    barred = [trait for trait in CHECKS["trained_only"] if trait in who.card.traits and name not in who.card.skills]
    statistic.notes += [f"The {trait} trait limits which skills a creature may try untrained." for trait in barred]
    if name in TABLES["unlisted_skills"]:
        statistic.notes.append(f"{label} is not among the rules’ skills, and is read as using {title(SKILLS[name])}.")
    return statistic


def _may_try_untrained(setting: Setting) -> Condition:
    card = setting.own.card

    def trait(name: str) -> Condition:
        return stated(name in card.traits, f"it has the {name} trait", f"it lacks the {name} trait")

    armed = stated(any(each.weapon for each in setting.own.features.values()), "it has a weapon", "it has no weapon")
    special = {
        "caster": stated(bool(card.caster or card.spells), "it casts spells", "it casts no spells"),
        "weapon": any_of(armed, setting.option("weapon")),
    }
    return all_of(
        *[
            any_of(negation(trait(barred)), *[special.get(name) or trait(name) for name in exceptions])
            for barred, exceptions in CHECKS["trained_only"].items()
        ]
    )
