"""Works out who rolls what, and against what, from the statistic that the odds are asked of."""

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.games.p2v.combatant import CONDITIONS
from ruleslawyer.games.p2v.odds.forecast import Attempt, Roll
from ruleslawyer.games.p2v.setting import Setting
from ruleslawyer.games.p2v.statistics import SAVES, stat
from ruleslawyer.games.p2v.tables import SKILLS, usual_name
from ruleslawyer.model.condition import ALWAYS
from ruleslawyer.model.odds import Wager, nothing_to_meet
from ruleslawyer.model.preparation import Preparation

_SKILL_READING = "The rules are read so that a tie succeeds, and a margin of 10 is critical."


def gamble(setting: Setting, preparation: Preparation, wager: Wager) -> Attempt | None:
    builders = preparation.statistics | preparation.off_sheet
    kind, _, slug = wager.statistic.partition(":")
    if kind in ("attack", "damage") and slug in setting.own.features:
        return _feature(setting, preparation, wager, slug)
    if wager.statistic not in builders:
        return None
    if kind == "power":
        return Attempt(setting, _save(setting, wager, usual_name(wager.against or "")))
    if kind not in ("fight", *SAVES, *SKILLS):
        raise RulesLawyerError(f"{kind} is not rolled; ask about a strike, a power, a saving throw or a skill")
    rolled = "strike" if kind == "fight" else "save" if kind in SAVES else "skill"
    if rolled == "skill":
        preparation.notes.append((_SKILL_READING, ALWAYS))
    return Attempt(setting, _own_roll(setting, preparation, wager, rolled, kind))


def _feature(setting: Setting, preparation: Preparation, wager: Wager, slug: str) -> Attempt:
    feature, roll = setting.own.features[slug], None
    barring = {"acting": setting.own, "targeting": setting.target} | ({} if feature.area else {"sight": setting.target})
    for name, rule in CONDITIONS.items():
        if who := barring.get(rule.get("bars", "")):
            note = f"These odds hold only if the attack can be made, but {who.name} is {name}: {rule['says']}."
            preparation.notes.append((note, who.has(name)))
    if feature.strike:
        roll = _own_roll(setting, preparation, wager, "strike", f"attack:{slug}")
    elif feature.save:
        roll = _save(setting, wager, feature.save)
    elif feature.rider and feature.rider.save and not (feature.has_amount or feature.rider.damage):
        roll = _save(setting, wager, feature.rider.save)
    elif not (feature.has_amount or (feature.rider and feature.rider.damage)):
        raise RulesLawyerError(f"{feature.name} has no roll and no damage that can be evaluated")
    build = preparation.statistics.get(f"damage:{slug}")
    rider, has_target = feature.rider, setting.situation.target is not None
    second = (
        _save(setting, Wager("power"), rider.save) if rider and rider.damage and rider.save and has_target else None
    )
    return Attempt(setting, roll, feature, build() if build else None, second)


def _own_roll(setting: Setting, preparation: Preparation, wager: Wager, kind: str, name: str) -> Roll:
    opposed = "armor" if kind == "strike" else "power"
    if wager.against not in (None, opposed):
        raise RulesLawyerError(f"this is always rolled against {opposed.capitalize()}", place="--against")
    check = (preparation.statistics | preparation.off_sheet)[name]()
    if wager.dc is None and setting.situation.target is None:
        raise RulesLawyerError(nothing_to_meet(check.label))
    target = setting.target
    difficulty = stat(target, opposed)
    if wager.dc is not None:  # The number stands for the card's, and the target's conditions still change it.
        difficulty.lines, difficulty.base = difficulty.lines[1:], wager.dc
    return Roll(kind, setting.own, target, check, difficulty)


def _save(setting: Setting, wager: Wager, save: str) -> Roll:
    if save not in SAVES or (wager.against and usual_name(wager.against) != save):
        wanted = save if save in SAVES else "fortitude, reflex or will"
        raise RulesLawyerError(f"the target saves with {wanted}", place="--against")
    if setting.situation.target is None or wager.dc is not None:
        raise RulesLawyerError("the target rolls against this card’s Power, so give a card with --target, and no --dc")
    return Roll("save", setting.target, setting.own, stat(setting.target, save), stat(setting.own, "power"))
