"""Applies a question's suppositions to a build."""

from dataclasses import replace

from ruleslawyer.arguments import check_level
from ruleslawyer.errors import RulesLawyerError, did_you_mean
from ruleslawyer.games.schema import validated
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.games.suppositions import refuse_others
from ruleslawyer.games.swse.build import Build, Taken, blamed_on, common_weapon
from ruleslawyer.games.swse.catalogue import type_of
from ruleslawyer.games.swse.compendium import Compendium
from ruleslawyer.games.swse.schemas.content import Species, Trait
from ruleslawyer.games.swse.tables import SKILLS, TERMS, skill_named
from ruleslawyer.model.situation import Situation
from ruleslawyer.sources.documents import is_file, read_document

_MEANINGFUL = (
    "with_items",
    "without_items",
    "options",
    "no_options",
    "equip",
    "train",
    "at_level",
    "hp_percent",
    "by_the_book",
)
_LAST_STEP = len(TERMS["condition_track"]) - 1


def supposing(stored: Build, situation: Situation, compendium: Compendium) -> Build:
    refuse_others(situation, _MEANINGFUL, "Saga Edition")
    build = replace(
        stored,
        picks=list(stored.picks),
        trained=list(stored.trained),
        weapons=list(stored.weapons),
        supposed_traits=[],
        withheld={sluggify(name) for name in situation.without_items},
    )
    build.weapons = [weapon for weapon in build.weapons if sluggify(weapon.name) not in build.withheld]
    if build.armor and build.withheld & {"armor", sluggify(build.armor.name)}:
        build.armor = None
    if situation.at_level is not None:
        _change_level(build, situation.at_level)
    for flag, names in (("--with", situation.with_items), ("--equip", situation.equip)):
        with blamed_on(None, flag):
            for name in names:
                _add(build, name, compendium)
    for name, rank in situation.train.items():
        _train(build, name, str(rank).strip().lower())
    return build


def _add(build: Build, name: str, compendium: Compendium) -> None:
    word, _, number = name.partition("=")
    if is_file(name):
        _add_file(build, name)
    elif sluggify(word) == "condition-step":
        if number.strip().lstrip("-") not in map(str, range(_LAST_STEP + 1)):
            raise RulesLawyerError(f"write `condition-step=N`, with N from 0 to {_LAST_STEP}")
        build.condition_step = abs(int(number))
    elif known := [pick for kind in ("feat", "talent") for pick in compendium.picks(kind, name) if pick.is_known]:
        build.picks += [Taken(pick, is_supposed=True) for pick in known if pick.kind == known[0].kind]
    elif compendium.entries("armor", name):
        build.armor = compendium.armor(name)
    elif compendium.entries("trait", name):
        build.supposed_traits.append(compendium.trait(name))
    elif compendium.entries("species", name):
        build.species = compendium.species(name)
    elif weapon := common_weapon(name):
        build.weapons += [weapon] * all(own.name != weapon.name for own in build.weapons)
    else:
        hint = compendium.hint(name, "feat", "talent", "armor", "trait", "species")
        raise RulesLawyerError(f"no file, feat, talent, trait, species, armor or weapon is called “{name}”.{hint}")


def _add_file(build: Build, file: str) -> None:
    contents = read_document(file)
    documents = contents if isinstance(contents, list) else [contents]
    for document in documents:
        if not isinstance(document, dict):
            raise RulesLawyerError("expected a trait, as {id, name, rules}", file=file)
        if type_of(document) == "species":
            build.species = validated(Species, document, file)
        else:
            is_bare_rule = "rules" not in document and "type" in document and "system" not in document
            trait = {"name": str(document.get("id") or "A rule"), "rules": [document]} if is_bare_rule else document
            build.supposed_traits.append(validated(Trait, trait, file))


def _train(build: Build, name: str, rank: str) -> None:
    skill = skill_named(name)
    if skill is None:
        raise RulesLawyerError(f"there is no skill called “{name}”.{did_you_mean(name, SKILLS)}", place="--train")
    if rank not in ("trained", "1", "untrained", "0"):
        raise RulesLawyerError(f"a Saga skill is trained or untrained, not “{rank}”", place="--train")
    build.trained = [other for other in build.trained if other != skill] + [skill] * (rank in ("trained", "1"))


def _change_level(build: Build, level: int) -> None:
    check_level("--at-level", level, 20)
    is_clear = len(build.classes) == 1 or level == len(build.levels)
    if not is_clear and not (build.character.levels and level < len(build.levels)):
        cause = "with several classes, the file's `levels` must say which class each level is in"
        raise RulesLawyerError(cause, place="--at-level")
    build.levels = (build.levels + build.levels[-1:] * level)[:level]
    build.picks = [taken for taken in build.picks if (taken.level or 0) <= level]
