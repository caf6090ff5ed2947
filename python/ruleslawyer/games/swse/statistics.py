"""Lists a character's statistics. Their modifiers come from rules, the built-in ones of `kb/swse/rules.yaml` too."""

from collections import Counter
from functools import partial
from typing import Any

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.games.slugs import sluggify, title
from ruleslawyer.games.swse import attacks
from ruleslawyer.games.swse.effects import damage_types_under
from ruleslawyer.games.swse.hero import Hero
from ruleslawyer.games.swse.lines import STACKING, Roll
from ruleslawyer.games.swse.schemas.rules import DamageReduction
from ruleslawyer.games.swse.tables import ABILITIES, KNOWLEDGE, SKILLS, TERMS, skill_label, table
from ruleslawyer.games.swse.variables import variable
from ruleslawyer.model.condition import ALWAYS, all_of, any_of
from ruleslawyer.model.expression import TRUE, Choose, Constant, Given, Shown, truth_of
from ruleslawyer.model.options import Has
from ruleslawyer.model.source import RULEBOOK, Carrier, Source
from ruleslawyer.model.statistic import Gate, Line, Statistic
from ruleslawyer.model.values import signed


def list_statistics(hero: Hero) -> None:
    sheet, off_sheet = hero.preparation.statistics, hero.preparation.off_sheet
    for key, label in ABILITIES.items():
        if getattr(hero.build.character.abilities, label.lower()) is not None:
            sheet[label.lower()] = partial(_ability, hero, key)
    for name, shape in table("statistics").items():
        is_empty = shape.get("optional") and name not in hero.offers and not _own_lines(hero, name)
        (off_sheet if is_empty or shape.get("hidden") else sheet)[name] = partial(_tabled, hero, name, shape)
        if name == "damage-reduction":
            _list_reductions(hero, shape)
    if not hero.build.character.hp:  # Hit points are rolled, so only the file can say.
        del off_sheet["hp"]
    fields = [name for name in (*hero.build.trained, *hero.offers) if name.startswith(KNOWLEDGE)]
    for skill in sorted({*SKILLS, *fields}):
        sheet[skill] = partial(_skill, hero, skill)
        if skill.startswith(KNOWLEDGE):
            off_sheet[skill.replace("-", ":", 1)] = sheet[skill]
    off_sheet |= {alias: sheet[name] for alias, name in TERMS["aliases"].items() if name in sheet}
    seen: Counter[str] = Counter()
    for attack in attacks.attacks(hero):
        seen[slug := sluggify(attack.name)] += 1
        slug += f"-{seen[slug]}" * (seen[slug] > 1)
        sheet[f"attack:{slug}"] = partial(attacks.attack_roll, hero, attack, f"attack:{slug}")
        if attack.damage:
            sheet[f"damage:{slug}"] = partial(attacks.damage_roll, hero, attack, f"damage:{slug}")


def _list_reductions(hero: Hero, shape: dict[str, Any]) -> None:
    reduced = [rule.fields.applies_to for rule in hero.rules_of(DamageReduction)]
    named = [sluggify(kind) for each in reduced for kind in (*each.damage_types, *each.exceptions) if kind != "all"]
    for kind in dict.fromkeys([*named, *TERMS["damage_types"], *damage_types_under("physical")]):
        against = shape | {"label": f"Damage reduction against {kind}", "options": [f"context:{kind}"]}
        where = hero.preparation.statistics if kind in named else hero.preparation.off_sheet
        where[f"damage-reduction:{kind}"] = partial(_tabled, hero, f"damage-reduction:{kind}", against)


def _ability(hero: Hero, key: str) -> Statistic:
    label = ABILITIES[key]
    name = label.lower()
    score = getattr(hero.build.character.abilities, name)
    stated = Line("base", "Score", Source(RULEBOOK), Given(score, f"the file gives {label} {score}"), "base")
    statistic = Roll(hero, [name]).fill(Statistic(name, label, "Abilities", STACKING, [stated], "number"))
    if hero.built.get(name, True):  # Not while its own modifier is being worked out.
        statistic.details["modifier"] = (Shown(variable(hero, key), signed),)
    return statistic


def _tabled(hero: Hero, name: str, shape: dict[str, Any]) -> Statistic:
    selectors = shape.get("selectors", [name.partition(":")[0]])
    roll = Roll(hero, selectors)
    roll.options.give(shape.get("options", ()), TRUE)
    own = _own_lines(hero, selectors[0])
    statistic = Statistic(
        name, shape.get("label", title(name)), shape["section"], STACKING, own, shape.get("form", "number")
    )
    statistic.base, statistic.unit = shape.get("base", 0), shape.get("unit", "")
    roll.fill(statistic)
    if shape.get("needs_base"):
        bases = [line for line in statistic.lines if line.type == "base"]
        statistic.exists = any_of(*[all_of(*[gate.condition for gate in line.gates]) for line in bases])
    return statistic


def _own_lines(hero: Hero, name: str) -> list[Line]:
    """What comes from a character's classes, species and file, and not from a rule."""
    build, lines = hero.build, []
    for each, count in build.classes:
        source, slug = Source(Carrier(each.name, f"the file gives {each.name} {count}")), sluggify(each.name)
        if each.defenses.get(name):
            lines.append(Line(slug, each.name, source, Constant(each.defenses[name]), "class"))
        if name == "base-attack":
            bonus = next((level.bab for level in each.levels if level.level == count), None)
            if bonus is None:
                raise RulesLawyerError(f"{each.name} has no level {count}", place="classes")
            lines.append(Line(slug, f"{each.name} {count}", source, Constant(bonus)))
    walking = build.species.speed or TERMS["usual_speed"]
    speed = walking if name == "speed" else name.endswith("-speed") and build.species.speed_of(name.partition("-")[0])
    if speed:
        species = Carrier(build.species.name, f"{build.species.name} is its species")
        lines.append(Line("base", species.name, Source(species), Constant(speed), "base"))
    if name == "hp" and build.character.hp:
        stated = Given(build.character.hp.max, "the file gives the maximum, with feats counted")
        lines.append(Line("base", "Maximum", Source(RULEBOOK), stated, "base"))
    for holder in hero.holders:
        if holder.pick and f"{holder.pick.kind}s" == name:
            presence = hero.presence(holder)
            gates = [] if presence is ALWAYS else [Gate("predicate-failed", presence)]
            lines.append(Line(holder.slug, holder.carrier.name, Source(holder.carrier), gates=gates))
    return lines


def _skill(hero: Hero, skill: str) -> Statistic:
    ability = SKILLS.get(skill, TERMS["knowledge_ability"])
    trained = Has(f"trained:{skill}", hero.view())
    roll = Roll(hero, [skill, "skills", f"{ability}-skills"])
    roll.options.give(["skill:trained"], truth_of(trained))
    statistic = roll.fill(Statistic(skill, skill_label(skill), "Skills", STACKING, []))
    statistic.details["rank"] = (Shown(Choose(trained, Constant("trained"), Constant("untrained"))),)
    return statistic
