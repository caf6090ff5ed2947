"""What an item's own fields and rules give, in the words that prerequisites use."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

from ruleslawyer.games.pf2e import values
from ruleslawyer.games.pf2e.builds.conditions import as_requirement
from ruleslawyer.games.pf2e.builds.profiles import ANY_ATTRIBUTE
from ruleslawyer.games.pf2e.builds.terms import Term
from ruleslawyer.games.pf2e.records import ItemRecord, dig
from ruleslawyer.games.pf2e.schemas.items import Deity, Feat, Origin
from ruleslawyer.games.pf2e.steps.base import lore_slug
from ruleslawyer.games.pf2e.steps.origins import rank_path
from ruleslawyer.games.pf2e.tables import ATTRIBUTES, RANKS, size_number, table, usual_path
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.career import Gain
from ruleslawyer.model.expression import Constant
from ruleslawyer.model.requirement import IMPOSSIBLE
from ruleslawyer.solver.program import Program
from ruleslawyer.solver.run import solve

_LEVEL_PATHS = {"actor.level", "actor.system.details.level.value"}
_LISTS_OPTIONS = {
    "Sense": ("selector", "sense"),
    "BaseSpeed": ("selector", "speed"),
    "ActorTraits": ("add", "self:trait"),
}


def texts_at(data: Any, path: str) -> list[str]:
    found = dig(data, path)
    return [each for each in (found if isinstance(found, list | dict) else [found]) if isinstance(each, str) and each]


def quantity_at(path: str) -> str | None:
    for shape, name in table("builds")["ranks"].items():
        if match := re.fullmatch(shape, path):
            return str(name.format(match[1]))
    return None


def with_implied(gain: Gain) -> Iterator[Gain]:
    yield gain
    implied = table("builds")["implied"].get(gain.name, [])
    if gain.name.startswith("attack:"):
        implied = ["attack:any:rank"]
    elif gain.name.endswith("-lore:rank"):
        implied = ["skill:lore:rank"]
    yield from (gain._replace(name=name) for name in implied)


def field_gains(record: ItemRecord, term: Term) -> Iterator[Gain]:
    system = record.document.get("system")
    names = [term.option, *(f"has-tag:{tag}" for tag in term.tags)]
    if term.type == "spell":
        names += [f"has-spell-trait:{trait}" for trait in term.traits]
    if term.type in ("feat", "action"):
        names += [f"has-trait:{trait}" for trait in term.traits]
    if term.type in ("ancestry", "heritage"):
        names += [f"{kind}:{each}" for each in term.traits for kind in ("self:trait", "ancestry-feats")]
        names += [f"ancestry-feats:{term.slug}", *(f"sense:{each}" for each in texts_at(system, "vision"))]
    if term.type == "deity":
        deity = record.aspect(Deity)
        names += ["has-deity", *(f"deity:font:{font}" for font in deity.fonts)]
        names += [f"deity:sanctification:{each}" for each in deity.sanctifications]
        names += [f"deity:domain:{d}" for kind in ("primary", "alternate") for d in texts_at(system, f"domains.{kind}")]
    names += [f"sense:{sense}" for sense in texts_at(system, "subfeatures.senses")]
    for path in ("keyAbility.value", "subfeatures.keyOptions"):
        names += [f"key-attribute:{attribute}" for attribute in texts_at(system, path)]
    for path in ("languages.value", "subfeatures.languages.granted"):
        names += [f"language:{language}" for language in texts_at(system, path)]
    yield from map(Gain, names)
    if term.type == "feat":
        ranks = {name: proficiency.rank for name, proficiency in record.aspect(Feat).proficiencies.items()}
        yield from _ranks(ranks)
    if term.type in ("ancestry", "background", "class"):
        yield from _origin_gains(record, term)


def _ranks(ranks: Mapping[str, Any]) -> Iterator[Gain]:
    for name, rank in ranks.items():
        if isinstance(rank, int) and rank:
            yield Gain(quantity_at(rank_path(name) or "") or "class-dc:rank", rank)


def _origin_gains(record: ItemRecord, term: Term) -> Iterator[Gain]:
    origin = record.aspect(Origin)
    lores = map(lore_slug, texts_at(record.document, "system.trainedSkills.lore"))
    yield from (Gain(f"skill:{skill}:rank") for skill in (*origin.trained_skills, *lores))
    if term.type == "ancestry":
        yield Gain("self:size", size_number(origin.size) or 0)
    if term.type == "background":
        for slot in origin.boosts.values():
            is_free = len(slot.value) == len(ATTRIBUTES)
            yield from (Gain(f"background-boost:{each}") for each in ([ANY_ATTRIBUTE] if is_free else slot.value))
    if term.type == "class":
        yield Gain("class:hp", origin.hit_points)
        ranks = {"perception": origin.perception, "spellcasting": origin.spellcasting, term.slug: 1}
        yield from _ranks({**ranks, **origin.saves, **origin.defenses, **origin.attacks})
        if origin.spellcasting:
            yield from map(Gain, ("self:caster", "self:caster:slots"))


def rule_gains(rule: Mapping[str, Any]) -> Iterator[Gain]:
    """`rule` has the item's choices filled in."""
    condition = as_requirement(rule.get("predicate"))
    for gain in _unconditional(rule) if condition != IMPOSSIBLE else ():
        if "{" not in gain.name:
            yield gain._replace(condition=condition)


def _unconditional(rule: Mapping[str, Any]) -> Iterator[Gain]:
    key = str(rule.get("key"))
    if key == "ActiveEffectLike":
        yield from _written(usual_path(str(rule.get("path")), "actor_aliases"), rule.get("mode"), rule.get("value"))
    elif key in _LISTS_OPTIONS:
        field, prefix = _LISTS_OPTIONS[key]
        yield from (Gain(f"{prefix}:{sluggify(each).removesuffix('-speed')}") for each in texts_at(rule, field))
    elif key == "RollOption" and not rule.get("toggleable") and rule.get("domain", "all") == "all":
        yield from map(Gain, texts_at(rule, "option"))
    elif key == "Strike":
        labels = [re.sub(r"(?<=[a-z])(?=[A-Z])", "-", each.rpartition(".")[2]) for each in texts_at(rule, "label")]
        names = [*texts_at(rule, "slug"), *texts_at(rule, "baseType"), *labels]
        yield from (Gain(f"strike:{sluggify(name)}") for name in names)
    elif key == "CreatureSize" and (size := size_number(str(rule.get("value")))) is not None:
        yield Gain("self:size", size)


def _written(path: str, mode: Any, value: Any) -> Iterator[Gain]:
    if option := table("builds")["written_options"].get(path):
        yield Gain(option.format(value))
    elif (name := quantity_at(path)) and mode not in ("downgrade", "subtract"):
        steps = _by_level(value) if mode != "add" and isinstance(value, int | str) else None
        if steps is None:
            yield Gain(name, len(RANKS) - 1, is_sure=False)
        yield from (Gain(name, rank, level) for rank, level in (steps or {}).items())


@cache
def _by_level(value: int | str) -> dict[int, int] | None:
    """The first level at which a value is each rank. None if it depends on more than the level."""
    if isinstance(value, int):
        return {value: 0}
    if not {path.lstrip("@") for path in values.paths_in(value)} <= _LEVEL_PATHS:
        return None
    program, levels = Program(keeps_history=False), range(table("builds")["last_level"], 0, -1)
    expressions = {level: values.resolve(value, lambda _, level=level: Constant(level)) for level in levels}  # type: ignore[misc]
    for expression in expressions.values():
        program.ask(expression)
    solution = solve(program, proofs=False)
    ranks = {level: solution.value(expression) for level, expression in expressions.items()}
    return {rank: level for level, rank in ranks.items() if isinstance(rank, int) and rank > 0} or None
