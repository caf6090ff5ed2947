"""Lists a creature's statistics, and lets the rules of later phases read their totals."""

from collections.abc import Callable
from functools import cache, partial

from ruleslawyer.games.pf2e.creature import Creature, game_step
from ruleslawyer.games.pf2e.schemas.actors import ObjectBlock, StatBlock
from ruleslawyer.games.pf2e.statistics import checks, defenses, features, incidental, iwr, offense, speeds, spellcasting
from ruleslawyer.games.pf2e.statistics.modifier import RULES
from ruleslawyer.games.pf2e.steps.adjustment import adjusted_hit_points
from ruleslawyer.games.pf2e.steps.base import is_object
from ruleslawyer.games.pf2e.steps.origins import CLASS_DCS
from ruleslawyer.games.pf2e.tables import ATTRIBUTES, table
from ruleslawyer.model.expression import Constant, Expression, Given
from ruleslawyer.model.operators import DIVIDE, FLOOR, MAXIMUM, MINIMUM, MULTIPLY, SUBTRACT
from ruleslawyer.model.statistic import Line, Statistic, Total
from ruleslawyer.model.store import now


def derive_totals(creature: Creature) -> None:
    """The statistics that Foundry works out once, in the middle of a preparation, and never again."""
    creature.statistics_time = now()
    data, source = creature.data, game_step("statistics")
    if _has(creature, lambda block: block.most_hit_points):
        _derive_hit_points(creature)
    for basis in checks.class_bases(creature):
        _publish_class_dc(creature, basis)
    if creature.is_character:
        data.derive("flags.pf2e.highestWeaponDamageDice", partial(offense.most_weapon_dice, creature), source)
    for kind in table("creature")["speeds"] if not is_object(creature) else ():
        if found := speeds.speed(creature, kind):
            statistic, base = found
            creature.fixed_statistics[statistic.name] = statistic
            for field, value in (("base", base), ("value", Total(statistic))):
                data.cell(f"system.movement.speeds.{kind}.{field}").write(value, guard=statistic.exists, source=source)
            creature.options.set([f"speed:{kind}"], source, statistic.exists)


def _has(creature: Creature, number: Callable[[StatBlock], int | None]) -> bool:
    """Whether it has a number that a stat block may lack."""
    if creature.type == "familiar":
        return creature.situation.master is not None
    return creature.is_character or checks.is_listed(creature, number(creature.record.aspect(StatBlock)))


def _derive_hit_points(creature: Creature) -> None:
    hit_points, source = defenses.hit_points(creature), game_step("statistics")
    creature.fixed_statistics["hp"] = hit_points
    creature.data.derive("system.attributes.hp.max", lambda: Total(hit_points), source)
    stored = creature.record.common.hit_points
    left: Expression = Total(hit_points)
    if (percent := creature.situation.hp_percent) is not None:
        share = Given(percent, f"the question leaves {creature.name} {percent}% of full Hit Points")
        left = FLOOR(DIVIDE(MULTIPLY(left, share), 100))
        creature.data.cell("system.attributes.hp.value").write(left, source=source)
    elif stored is not None:
        given = Given(stored, f"{creature.name} has {stored} Hit Points left")
        remaining = creature.data.start("system.attributes.hp.value", "the number of Hit Points left", given).read()
        left = MINIMUM(adjusted_hit_points(creature, remaining), left)
    creature.options.measure("hp-remaining", left, source)
    creature.options.measure("hp-percent", FLOOR(DIVIDE(MULTIPLY(left, 100), MAXIMUM(Total(hit_points), 1))), source)


def _publish_class_dc(creature: Creature, basis: checks.Basis) -> None:
    dc = cache(lambda: Total(checks.difficulty(creature, basis, "class-dc")))
    primary, source = creature.roles.get("class"), game_step("statistics")
    parents = [
        f"{CLASS_DCS}.{basis.slug}",
        *["system.attributes.classDC"] * bool(primary and primary.slug == basis.slug),
    ]
    for parent in parents:
        creature.data.derive(f"{parent}.value", dc, source)
        for field in ("mod", "totalModifier"):
            creature.data.derive(f"{parent}.{field}", lambda: SUBTRACT(dc(), Constant(10)), source)


def list_statistics(creature: Creature) -> None:
    sheet, off_sheet = creature.preparation.statistics, creature.preparation.off_sheet
    for attribute in ATTRIBUTES if creature.type in ("character", "npc") else ():
        sheet[ATTRIBUTES[attribute].lower()] = partial(_attribute, creature, attribute)
    if _has(creature, lambda block: block.armor_class):
        sheet["ac"] = partial(defenses.armor_class, creature)
    for name in creature.fixed_statistics:
        sheet[name] = partial(creature.fixed_statistics.__getitem__, name)
    _list_by_type(creature)
    bases = {basis.slug: basis for basis in checks.bases(creature)}
    for slug, basis in bases.items():
        sheet[slug] = partial(checks.check, creature, basis)
        is_noticed = slug == "stealth" and is_object(creature)  # A hazard is found against this DC.
        (sheet if is_noticed else off_sheet)[f"{slug}-dc"] = partial(checks.difficulty, creature, basis, f"{slug}-dc")
        off_sheet[f"initiative:{slug}"] = partial(checks.initiative, creature, basis)
    if usual := _initiative_basis(creature, bases):
        sheet["initiative"] = partial(checks.initiative, creature, usual)
    primary = creature.roles.get("class")
    for basis in checks.class_bases(creature):
        is_primary = primary is not None and primary.slug == basis.slug
        if is_primary:
            sheet["class-dc"] = partial(checks.difficulty, creature, basis, "class-dc")
        name = f"class-dc:{basis.slug}"
        (off_sheet if is_primary else sheet)[name] = partial(checks.difficulty, creature, basis, name)
    for place, casting in enumerate(spellcasting.castings(creature)):
        for kind, build in (("spell-attack", spellcasting.spell_attack), ("spell-dc", spellcasting.spell_dc)):
            if place == 0:
                sheet[kind] = partial(build, creature, casting, kind)
            name = f"{kind}:{casting.name}"
            (sheet if place else off_sheet)[name] = partial(build, creature, casting, name)
    offense.list_offense(creature)
    iwr.list_defenses(creature)
    features.list_features(creature)
    offense.list_blasts(creature)
    incidental.list_incidental(creature)


def _list_by_type(creature: Creature) -> None:
    if creature.type == "familiar":
        from ruleslawyer.games.pf2e.statistics.familiars import list_familiar

        list_familiar(creature)
    elif is_object(creature):
        from ruleslawyer.games.pf2e.statistics.objects import list_object_numbers

        list_object_numbers(creature)


def _initiative_basis(creature: Creature, bases: dict[str, checks.Basis]) -> checks.Basis | None:
    if creature.type == "familiar":  # It acts on its master's turn.
        return None
    if is_object(creature):
        return bases.get("stealth") if creature.record.aspect(ObjectBlock).is_complex else None
    return bases.get(creature.record.common.initiative) or bases.get("perception")


def _attribute(creature: Creature, attribute: str) -> Statistic:
    label = ATTRIBUTES[attribute]
    line = Line(attribute, label, RULES, creature.attribute(attribute), "ability")
    return Statistic(label.lower(), label, "Attributes", "pf2e/stacking", [line])
