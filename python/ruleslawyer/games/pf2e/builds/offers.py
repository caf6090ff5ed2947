"""The content as a plan sees it: each pick with every way of taking it, and stand-ins for the crowds."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from ruleslawyer.games.pf2e.builds import slots
from ruleslawyer.games.pf2e.builds.conditions import all_of, any_of, as_requirement
from ruleslawyer.games.pf2e.builds.profiles import PRESELECTED, Profile
from ruleslawyer.games.pf2e.builds.raises import in_boosts
from ruleslawyer.games.pf2e.builds.slots import CLASS_ARCHETYPE
from ruleslawyer.games.pf2e.builds.syllabus import ARCHETYPE_FEATS, Syllabus, as_pick
from ruleslawyer.games.pf2e.tables import table
from ruleslawyer.model.career import LEVEL, STAND_IN, Demand, Gain, Grant, Pick
from ruleslawyer.model.requirement import (
    IMPOSSIBLE,
    NOTHING,
    AtLeast,
    Elective,
    Lacks,
    Owns,
    Requirement,
    leaves,
)
from ruleslawyer.solver.requirements import amount_of, name_of

CHOSEN = "chosen "
"""Starts the key of a dedication that another item's choice brings. Its own level and the dedication rule give way."""
_TRAINED, _FILLER = "trained ", "filler "
_DEDICATION = "dedication"


class Offers:
    def __init__(self, syllabus: Syllabus, closed: Sequence[str], owned: Iterable[str]) -> None:
        """`closed` are the starts of the keys of what cannot be gained any more, such as a class."""
        self.syllabus, self._closed, self._owned = syllabus, tuple(closed), set(owned)
        self._picks: dict[str, Pick] = {}
        self._expanded: set[str] = set()
        self._filters: dict[str, list[str]] = defaultdict(list)
        for kind, (item_type, allowed) in syllabus.lookup("filters").items():
            marks = [
                each for each in allowed if isinstance(each, str) and each.startswith(("item:trait:", "item:tag:"))
            ]
            self._filters[next((each for each in marks if "{" not in each), item_type)].append(kind)

    def prepared(self, key: str) -> Pick:
        if key not in self._picks:
            pick = self._new(key)
            pick.demands = [each._replace(requirement=in_boosts(each.requirement)) for each in pick.demands]
            self._picks[key] = pick
        return self._picks[key]

    def _new(self, key: str) -> Pick:
        if key.startswith(_TRAINED):
            return Pick(key, "", gains=[Gain(key.removeprefix(_TRAINED))], fits={STAND_IN: NOTHING}, cost=0)
        if "#" in key:
            kind, _, place = key.rpartition("=")
            _, name, condition, gains, grants = self.syllabus.choice(kind)[1].answers[int(place)]
            is_open = Demand("choice", "no grant may have settled the choice", Lacks(Owns(PRESELECTED + kind)))
            demands = [is_open] if self.syllabus.givers(PRESELECTED + kind) else []
            return Pick(key, name, demands=demands, gains=gains, grants=grants, fits={kind: condition}, cost=0)
        if key.removeprefix(CHOSEN) not in self.syllabus:
            return Pick(key, "", gains=[Gain(key)])  # A spell or a deity.
        profile = self.syllabus.profile(key.removeprefix(CHOSEN))
        demands = [*profile.clauses, *slots.standing_rules(profile, self.syllabus)]
        for trait in set(profile.term.traits) & set(table("builds")["traits_outside_slots"]):
            demands.insert(
                0, Demand("variant", f"{trait} feats belong to a variant rule that is not planned", IMPOSSIBLE)
            )
        if key.startswith(CHOSEN):
            pick = Pick(
                key, profile.term.name, rarity=profile.rarity, grants=[Grant(profile.key)], stands_for=profile.key
            )
            once = Demand("repeat", "it can be taken only once", Lacks(Owns(profile.term.option)))
            high_enough = AtLeast(LEVEL, profile.term.level)
            ways = {
                kind: all_of([way, high_enough]) if kind.startswith("feat:") else way
                for kind, way in self._choices_for(profile).items()
            }
            return replace(pick, demands=[*demands, once], fits=ways, once_a_level=_DEDICATION)
        ways = slots.fits(profile, self.syllabus) | ({} if profile.is_dedication else self._choices_for(profile))
        if profile.term.tags == [CLASS_ARCHETYPE]:  # Several classes can take it, so no class's choice offers it.
            ways[CLASS_ARCHETYPE] = NOTHING
        if profile.term.type in ("ancestry", "heritage", "background"):
            ways[f"own-{profile.term.type}"] = (
                Owns(f"self:ancestry:{profile.ancestry}") if profile.ancestry else NOTHING
            )
        return replace(
            as_pick(profile),
            demands=demands,
            gains=[*map(partial(self._as_planned, profile), profile.gains), *slots.archetype_gains(profile)],
            grants=[grant for grant in profile.grants if not _rests_on_itself(grant, profile)],
            fits=ways,
            once_a_level=_DEDICATION * profile.is_dedication,
        )

    def _as_planned(self, profile: Profile, gain: Gain) -> Gain:
        if not profile.offers(gain):
            return gain
        choice = Elective(f"{self.syllabus.describe(Owns(gain.name))}, chosen for {profile.term.name}")
        return gain._replace(condition=choice, is_sure=True)

    def _choices_for(self, profile: Profile) -> dict[str, Requirement]:
        term, filters = profile.term, self.syllabus.lookup("filters")
        marks = [
            term.type,
            *(f"item:trait:{each}" for each in term.traits),
            *(f"item:tag:{each}" for each in term.tags),
        ]
        kinds = [kind for mark in marks for kind in self._filters.get(mark, ()) if filters[kind][0] == term.type]
        ways = {kind: as_requirement(filters[kind][1], term) for kind in kinds if self._is_open(kind.partition("#")[0])}
        return {kind: way for kind, way in ways.items() if way != IMPOSSIBLE}

    def _is_open(self, key: str) -> bool:
        return key.partition("#")[0] in self._owned or not key.startswith(self._closed)

    def helpers(self, leaf: Owns | AtLeast) -> Iterator[str]:
        name = name_of(leaf)
        is_skill = name.startswith("skill:") and _TRAINED + name not in self._expanded
        if is_skill:
            yield _TRAINED + name
        # An increase can build on a lower rank in a skill. Nothing else can be raised step by step.
        least = (2 if is_skill else 1) if name.startswith("skill:") else amount_of(leaf)
        if not is_skill or amount_of(leaf) > 1:
            givers = self.syllabus.givers(name)
            yield from (key for key, amount in givers.items() if amount >= least and self._is_open(key))

    def bringers(self, pick: Pick) -> Iterator[str]:
        yield from filter(self._is_open, self.syllabus.lookup("granters").get(pick.key, ()))
        yield from (kind.partition("#")[0] for kind in pick.fits if "#" in kind)
        if pick.once_a_level and not pick.stands_for and self._choices_for(self.syllabus.profile(pick.key)):
            yield CHOSEN + pick.key

    def among(self, picks: Sequence[Pick]) -> list[Pick]:
        picks = [pick for pick in picks if pick.key not in self._expanded]
        # A subclass may bring a dedication that nothing asked for, and the rule holds for that one too.
        brought = {grant.key for pick in picks for grant in pick.grants} - {pick.key for pick in picks}
        unasked = [key for key in sorted(brought) if key.endswith(f"-{_DEDICATION}")]
        picks += [replace(self.prepared(key), fits={}, demands=(), grants=()) for key in unasked]
        dedications = [pick for pick in picks if pick.once_a_level and not pick.stands_for]
        if len(dedications) < 2:
            return picks
        rules = {pick.key: any_of([Lacks(Owns(pick.key)), slots.paid_up(pick.key)]) for pick in dedications}
        # Each dedication needs the same thing: that none from an earlier level is still owed feats.
        rule = slots.dedication_rule(all_of(rules.values()))
        ruled = [replace(pick, demands=[*pick.demands, rule]) if pick.key in rules else pick for pick in picks]
        return ruled + [filler for pick in dedications for filler in self._fillers(pick.key)]

    def _fillers(self, dedication: str) -> Iterator[Pick]:
        members = [self.syllabus.profile(key) for key in self.syllabus.lookup("members").get(dedication, ())]
        members.sort(key=lambda each: each.archetypes[dedication])
        kinds = [STAND_IN, "class", "archetype"]
        kinds += ["skill", "general"] * any("skill" in each.term.traits for each in members)
        ways = {kind: IMPOSSIBLE if kind == STAND_IN else Owns(dedication) for kind in kinds}
        for number in range(table("builds")["feats_between_dedications"] if members else 0):
            key, gain = f"{_FILLER}{number} {dedication}", Gain(ARCHETYPE_FEATS + dedication, adds=True)
            if _FILLER + dedication not in self._expanded:
                yield Pick(key, "", level=members[0].archetypes[dedication], gains=[gain], fits=ways)

    def expand(self, stand_in: Pick) -> Iterable[str] | None:
        if stand_in.key.startswith(_TRAINED):
            self._expanded.add(stand_in.key)
            return []  # From now on `helpers` gives the real ones.
        if stand_in.key.startswith(_FILLER):
            dedication = stand_in.key.split(" ", 2)[2]
            self._expanded.add(_FILLER + dedication)
            return list(self.syllabus.lookup("members")[dedication])
        return None


def _rests_on_itself(grant: Grant, profile: Profile) -> bool:
    """Such a grant is for a character that had the thing before, as with a second familiar."""
    own = {gain.name for gain in profile.gains}
    return any(wanted and isinstance(leaf, Owns) and leaf.option in own for leaf, wanted in leaves(grant.condition))
