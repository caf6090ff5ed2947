"""Works out from the name of a statistic who rolls what against whom, and what damage follows."""

from collections.abc import Callable

from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.odds import caveats
from ruleslawyer.games.pf2e.odds.check import Check
from ruleslawyer.games.pf2e.odds.forecast import Delivery, Forecaster, Harm
from ruleslawyer.games.pf2e.odds.incapacitation import protects
from ruleslawyer.games.pf2e.odds.recipient import heals, materials_of, recipient_of
from ruleslawyer.games.pf2e.statistics.iwr import LISTS
from ruleslawyer.games.pf2e.statistics.roll import Roll
from ruleslawyer.games.pf2e.tables import SAVES, table
from ruleslawyer.games.unknown_statistics import no_such_statistic
from ruleslawyer.model.expression import ZERO, Constant, Expression, truth_of
from ruleslawyer.model.odds import Wager, nothing_to_meet
from ruleslawyer.model.operators import GREATEST
from ruleslawyer.model.options import Has
from ruleslawyer.model.statistic import Statistic, Total

_SPELL_CHECKS = ("spell-attack:for:", "spell-dc:for:")


class _UnanswerableError(Exception):
    """A later pass may answer it after all, so it becomes an objection."""


def stage(creature: Creature, wager: Wager) -> Forecaster | None:
    """None if there is no such statistic, or with an objection."""
    try:
        return _Stage(creature, wager).set()
    except _UnanswerableError as error:
        creature.preparation.objections.append(str(error))
        return None


def _builders(creature: Creature) -> dict[str, Callable[[], Statistic]]:
    return creature.preparation.statistics | creature.preparation.off_sheet


def _detail(statistic: Statistic, name: str) -> str:
    words = statistic.details.get(name, "")
    return words if isinstance(words, str) else ""


def _basic_save(statistic: Statistic) -> str:
    defense = _detail(statistic, "defense")
    return defense.removeprefix("basic ") if defense.startswith("basic ") else ""


class _Stage:
    def __init__(self, creature: Creature, wager: Wager) -> None:
        self._creature, self._wager = creature, wager
        self._builders = _builders(creature)
        self._has_target = creature.situation.target is not None
        self._forecaster = Forecaster()

    def set(self) -> Forecaster | None:
        name = self._wager.statistic
        if name.startswith("damage:"):
            if name not in self._builders:  # A spell without damage still has its check.
                spell = self._build(_SPELL_CHECKS[1] + name.removeprefix("damage:"))
                return self._play(self._spell_check(name.removeprefix("damage:"), spell), None) if spell else None
            damage = self._builders[name]()
            return self._play(self._check_before(damage), damage)
        if name not in self._builders:
            return None
        prefix = next((each for each in ("attack:", *_SPELL_CHECKS) if name.startswith(each)), None)
        return self._play(self._builders[name](), self._build("damage:" + name[len(prefix) :]) if prefix else None)

    def _build(self, name: str) -> Statistic | None:
        return self._builders[name]() if name in self._builders else None

    def _roll(self, statistic: Statistic) -> Roll:
        if statistic not in self._creature.rolls or statistic.form == "list":
            raise _UnanswerableError(f"{statistic.label} is neither rolled nor rolled against, so it has no odds")
        return self._creature.rolls[statistic]

    def _target(self, roll: Roll) -> Creature | None:
        situation = self._creature.situation
        return roll.creature.facing(roll) if self._has_target or situation.target_with or situation.target_is else None

    def _spell_check(self, spell: str, described: Statistic) -> Statistic | None:
        defense = _detail(described, "defense")
        is_attack = defense == "ac" or defense.endswith("-dc")
        check = self._build(_SPELL_CHECKS[0 if is_attack else 1] + spell) if defense else None
        if check is None and described.form != "damage":
            raise _UnanswerableError(f"“{spell}” has no damage, attack or saving throw, so it has no odds")
        return check

    def _check_before(self, damage: Statistic) -> Statistic | None:
        """The attack or the DC that a damage roll goes with, if the question gives it something to meet."""
        name, wager = damage.name.removeprefix("damage:"), self._wager
        if self._is_healing(damage) or not (self._has_target or wager.dc is not None or wager.against):
            return None
        domains = self._roll(damage).domains
        if "inline-damage" in domains:
            return None
        if "attack-damage" in domains and "spell-damage" not in domains:
            return self._build(f"attack:{name}") or self._build(f"attack:{name.rpartition(':')[0]}")
        return self._spell_check(name, damage)

    def _is_healing(self, damage: Statistic) -> bool:
        kind, roll = _detail(damage, "kind"), self._roll(damage)
        target = self._target(roll)
        if kind in ("", "healing") or target is None:
            return "healing" in kind
        return bool(self._creature.assumptions.suppose(("heals", damage.name), truth_of(heals(roll, target)), True))

    def _play(self, statistic: Statistic | None, damage: Statistic | None) -> Forecaster:
        wager = self._wager
        delivery: Delivery = "certain"
        for roll in map(self._roll, filter(None, (statistic, damage))):
            self._forecaster.obstacles += roll.creature.obstacles.get(roll.item, ()) if roll.item else ()
        if damage and self._is_healing(damage):
            delivery = "healing"
            if wager.dc is not None or wager.against:
                raise _UnanswerableError(f"{damage.label} heals, and calls for no check; leave out --dc and --against")
        elif statistic and statistic.form == "modifier":
            self._own_check(statistic)
            delivery = "attack"
        elif statistic:
            effect, defense = self._roll(statistic), _detail(statistic, "defense")
            if "ac" in effect.domains:
                raise _UnanswerableError(
                    f"for an attack on {self._creature.name}, ask the odds of the attacker's file, "
                    "as in `odds ATTACKER attack:WEAPON --target DEFENDER`"
                )
            if wager.dc is not None:
                raise _UnanswerableError(f"{statistic.label} is itself a DC; give a --target that rolls, and no --dc")
            self._forecaster.opposing.append(statistic)
            save = wager.against or defense.removeprefix("basic ") or _detail(statistic, "against")
            self._targets_check(effect, save, Total(statistic), statistic.label)
            delivery = "basic save"
            if damage and not defense.startswith("basic "):
                self._creature.note(f"The save is not a basic one, so the text of {damage.label} says what it deals.")
                damage = None
        elif damage and (wager.dc is not None or wager.against or (self._has_target and _basic_save(damage))):
            self._save_against(damage)
            delivery = "basic save"
        if damage:
            self._add_damage(damage, delivery)
        return self._forecaster

    def _save_against(self, damage: Statistic) -> None:
        """The basic save in the text of an ability. The question may give another save or DC."""
        wager, own_save = self._wager, _basic_save(damage)
        stated = [self._build(name) for name in _detail(damage, "dc").split(" or ")] if wager.dc is None else []
        dcs = [each for each in stated if each]
        if not (wager.against or own_save) or (wager.dc is None and not dcs):
            lack = "gives no DC for its save" if own_save else "has no basic save of its own"
            flags = "--dc N" if own_save else "--target, --against and --dc together"
            raise _UnanswerableError(f"{damage.label} {lack}; for a basic save, give {flags}")
        self._forecaster.opposing += dcs
        dc = Constant(wager.dc) if wager.dc is not None else GREATEST(ZERO, *map(Total, dcs))
        self._targets_check(self._roll(damage), wager.against or own_save, dc, "DC")

    def _own_check(self, statistic: Statistic) -> None:
        roll, wager = self._roll(statistic), self._wager
        target = self._target(roll)
        dc: Expression
        if wager.dc is not None:
            if wager.against:
                raise _UnanswerableError("give either --dc or --against, not both")
            dc, label = Constant(wager.dc), "AC" if "attack-roll" in roll.domains else "DC"
        elif target and self._has_target:
            usual = _detail(statistic, "defense") or "ac" if "attack-roll" in roll.domains else ""
            defense = self._of_target(target, wager.against or usual, "number")
            self._forecaster.opposing.append(defense)
            dc, label = Total(defense), f"{target.name}’s {defense.label}"
        else:
            raise _UnanswerableError(nothing_to_meet(statistic.label))
        is_save = "saving-throw" in roll.domains
        protected = protects(roll, target, roll.creature) if is_save else protects(roll, roll.creature, target)
        self._forecaster.rolled = Check(statistic, roll, dc, label, protected)
        if not is_save:
            caveats.note_unrolled(self._creature, roll, target)

    def _targets_check(self, effect: Roll, name: str, dc: Expression, label: str) -> None:
        target = self._target(effect)
        if target is None or not self._has_target:
            raise _UnanswerableError("it is the other creature that rolls here, so give it with --target FILE")
        check = self._of_target(target, name, "modifier")
        roll = target.rolls[check]
        is_save = "saving-throw" in roll.domains
        protected = protects(effect, effect.creature, target) if is_save else protects(roll, target, effect.creature)
        self._forecaster.rolled = Check(check, roll, dc, label, protected)
        caveats.note_unrolled(self._creature, effect, target)

    def _of_target(self, target: Creature, name: str, form: str) -> Statistic:
        """The target's check, or its DC: `reflex` may stand for `reflex-dc`."""
        builders = _builders(target)
        if not name:
            example = "will" if form == "modifier" else "fortitude or spell-dc"
            raise _UnanswerableError(f"say what of {target.name} opposes it with --against, such as {example}")
        build = builders.get(f"{name}-dc" if form == "number" else name) or builders.get(name)
        if build is None and name == "ac":
            raise _UnanswerableError(f"{target.name} has no AC, so it cannot be attacked")
        if build is None and name.removesuffix("-dc") in SAVES:
            raise _UnanswerableError(f"{target.name} has no {name.removesuffix('-dc').title()} save, so none is rolled")
        if build is None:
            raise _UnanswerableError(no_such_statistic(name, target.preparation))
        statistic = build()
        if statistic.form != form or statistic not in target.rolls:
            raise _UnanswerableError(f"{target.name}’s {name} is not a {'DC' if form == 'number' else 'check'}")
        return statistic

    def _add_damage(self, damage: Statistic, delivery: Delivery) -> None:
        roll, forecaster = self._roll(damage), self._forecaster
        target = self._target(roll)
        if forecaster.rolled and delivery == "attack":
            fortune = forecaster.rolled.fortune
            for slug in {each.rider.rule.slug for each in fortune.substitutions}:
                roll.own.flags[f"check:substitution:{slug}"] = truth_of(fortune.used(slug))
        resisting = None if delivery == "healing" else target
        recipient = recipient_of(roll, target, is_healing=delivery == "healing")
        splashes = Has(f"item:trait:{table('iwr')['splashes_on_a_miss']}", roll.view())
        forecaster.harm = Harm(damage, delivery, recipient, materials_of(roll), splashes)
        if resisting:
            forecaster.opposing += [_builders(resisting)[name]() for name in LISTS.values()]
            caveats.note_unautomated(self._creature, resisting)
        elif target:
            caveats.note_healing_received(self._creature, target)
        if delivery == "certain" and (_detail(damage, "defense") or "strike-damage" in roll.domains):
            self._creature.note("This is the damage of a hit or a failed save. Add `--target FILE` for the check.")
