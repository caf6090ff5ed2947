"""The Fight roll and the damage of a feature."""

from ruleslawyer.games.p2v.schemas.card import Feature
from ruleslawyer.games.p2v.setting import CHECKS, Setting
from ruleslawyer.games.p2v.statistics import STACKING, rule_line, stat
from ruleslawyer.games.p2v.wording import effect_words, further_words, usage_words
from ruleslawyer.model.condition import ALWAYS, NEVER, Condition, Truthy, Worded, all_of, any_of, negation, stated
from ruleslawyer.model.expression import Constant, Expression, Given, Named
from ruleslawyer.model.operators import AT_LEAST, DIVIDE, FLOOR, GREATER, MULTIPLY, SUBTRACT
from ruleslawyer.model.source import Carrier, Source
from ruleslawyer.model.statistic import Gate, Line, Portion, Statistic

_SECTION = "Strikes and powers"


def fight(setting: Setting) -> Statistic:
    statistic, penalties = stat(setting.own, "fight"), CHECKS["multiple_attack_penalty"]
    nth = setting.situation.nth_attack or 1
    later = stated(
        nth > 1, f"this is action {nth} of the turn with a Fight roll", "this is the turn’s first Fight roll"
    )
    penalty = Constant(penalties[min(max(nth, 2), len(penalties)) - 1])
    statistic.lines.append(rule_line("multiple-attack-penalty", "Multiple attack penalty", penalty, later))
    return statistic


def attack_roll(setting: Setting, slug: str) -> Statistic:
    feature, statistic = setting.own.features[slug], fight(setting)
    statistic.name, statistic.label, statistic.section = f"attack:{slug}", feature.name, _SECTION
    statistic.selectors |= {slug}
    statistic.details["use"] = usage_words(feature)
    statistic.exists = _in_range(setting, feature)
    if feature.ranged is None:
        return statistic
    is_long = any_of(setting.option("long-range"), _beyond(setting, feature.ranged))
    is_shot = any_of(setting.option("ranged"), is_long, _beyond(setting, feature.melee)) if feature.melee else ALWAYS
    is_crowded = all_of(is_shot, setting.option("in-enemy-reach"))
    penalty = Constant(CHECKS["ranged_in_reach"])
    statistic.lines.append(rule_line("ranged-in-melee", "Ranged strike in melee", penalty, is_crowded))
    if feature.long_range:
        statistic.lines.append(rule_line("long-range", "Long range", Constant(CHECKS["long_range"]), is_long))
    return statistic


def damage_roll(setting: Setting, slug: str) -> Statistic:
    feature = setting.own.features[slug]
    source, heals = Source(Carrier(feature.name, is_stored=True)), feature.healing and not feature.damage
    portion = Portion(Constant("healing" if heals else " and ".join(feature.types)))
    printed = feature.damage or feature.healing
    base = Line("base", feature.name, source, Given(printed, f"the card gives {printed}"), "base", portion=portion)
    lines = [base] * bool(printed)
    if (rise := feature.heighten) and (step := rise.healing if heals else rise.damage):
        steps = FLOOR(DIVIDE(SUBTRACT(_rank(setting, feature), _lowest_rank(feature)), rise.every))
        gate = Gate("predicate-failed", Worded(Truthy(steps), "it is heightened", "the rank is too low to heighten it"))
        lines.append(Line("heightened", "Heightened", source, MULTIPLY(step, steps), gates=[gate], portion=portion))
    lines += _extra_damage(setting, feature, portion) if feature.damage else []
    for kind, amount in feature.persistent.items():
        later = Portion(Constant(kind), Constant("persistent"), on_critical=Constant(1))
        lines.append(Line(f"persistent-{kind}", f"Persistent {kind}", source, Constant(amount), portion=later))
    besides = [*filter(None, (effect_words(feature, with_damage=False), *further_words(feature)))]
    lines += [Line("effect", feature.name, source, text=text) for text in besides]
    statistic = Statistic(f"damage:{slug}", feature.name, _SECTION, STACKING, lines)
    statistic.form, statistic.selectors = "damage", frozenset({slug})
    statistic.doubled_on = (
        "" if heals else "Critical hit" if feature.strike else "Critical failure" * bool(feature.save)
    )
    statistic.exists = _in_range(setting, feature)
    if feature.rank:
        statistic.exists = all_of(statistic.exists, Truthy(AT_LEAST(_rank(setting, feature), feature.rank)))
    if not feature.strike:
        save = f"{feature.save.capitalize()} {feature.on_save}" if feature.save else ""
        statistic.details["use"] = ", ".join(filter(None, (usage_words(feature), save)))
    if besides:
        statistic.details["effect"] = ", ".join(besides)
    return statistic


def _extra_damage(setting: Setting, feature: Feature, portion: Portion) -> list[Line]:
    standing = {slug: each for slug, each in setting.own.features.items() if each.cost is None and feature.strike}
    return [
        Line(
            slug,
            giver.name,
            Source(Carrier(giver.name, is_stored=True)),
            Constant(amount),
            gates=[Gate("predicate-failed", setting.target.has(condition))],
            portion=portion,
        )
        for slug, giver in (standing | {"extra-damage": feature}).items()
        for condition, amount in giver.extra_damage.items()
    ]


def _lowest_rank(feature: Feature) -> Expression:
    return Given(feature.rank or 1, f"{feature.name} is a spell of rank {feature.rank or 1}")


def _rank(setting: Setting, feature: Feature) -> Expression:
    if rank := setting.situation.rank:
        return Given(rank, f"the question casts it at rank {rank}")
    caster = setting.own.card.caster
    return Given(caster.rank, f"the caster’s rank is {caster.rank}") if caster else _lowest_rank(feature)


def _beyond(setting: Setting, squares: int) -> Condition:
    if (feet := setting.situation.distance) is None:
        return Worded(NEVER, "", "no distance is given")
    apart = Named(
        "the distance in squares", DIVIDE(Given(feet, f"the target is {feet} feet away"), CHECKS["feet_per_square"])
    )
    return Worded(Truthy(GREATER(apart, squares)), f"it is beyond {squares} squares", f"it is within {squares} squares")


def _in_range(setting: Setting, feature: Feature) -> Condition:
    farthest = max(feature.melee or 0, feature.long_range or feature.ranged or 0)
    farthest += feature.area.size if feature.area else 0
    return negation(_beyond(setting, farthest)) if farthest else ALWAYS
