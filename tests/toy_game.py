"""A made-up game, for testing builds with no real game's code."""

from dataclasses import dataclass, field

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.model.career import Demand, Gain, Pick, Slot
from ruleslawyer.model.chronicle import Chronicle, Holding
from ruleslawyer.model.requirement import NOTHING, Owns, Story, leaves
from ruleslawyer.solver.requirements import amount_of, name_of


def feat(name, *needs, gains=(), slots=("class",), level=1, **fields):
    demands = [
        Demand("story", need.text, need) if isinstance(need, Story) else Demand("checked", f"need {place}", need)
        for place, need in enumerate(needs)
    ]
    fits = dict.fromkeys(slots, NOTHING)
    return Pick(name, name, level=level, demands=demands, gains=[Gain(name), *gains], fits=fits, **fields)


class ToySyllabus:
    def __init__(self, picks, open_ended=()):
        self.picks, self.open_ended = {pick.key: pick for pick in picks}, open_ended

    def feats(self):
        return self.picks.values()

    def named(self, name):
        if name not in self.picks:
            raise RulesLawyerError(f"no feat is called “{name}”")
        return self.picks[name]

    pick = named

    def givers(self, name):
        return {pick.key: gain.amount for pick in self.feats() for gain in pick.gains if gain.name == name}

    def needing(self, pick):
        wanted = (Owns(pick.key), True)
        return [each for each in self.feats() if any(wanted in leaves(d.requirement) for d in each.demands)]

    def describe(self, leaf):
        return leaf.option if isinstance(leaf, Owns) else f"{leaf.quantity} {leaf.amount}"

    def predicate(self, requirement):
        return [[name_of(leaf), amount_of(leaf)] for leaf, _ in leaves(requirement) if not isinstance(leaf, Story)]

    def is_open_ended(self, name):
        return name in self.open_ended


@dataclass
class ToyProspect:
    syllabus: ToySyllabus
    slots: list
    batches: list = field(default_factory=list)
    gains: list = field(default_factory=list)
    owned: list = field(default_factory=list)
    name: str = "a toy"
    start: int = 0
    last_level: int = 4
    caveats: tuple = ()

    def prepared(self, key):
        return self.syllabus.pick(key)

    def helpers(self, leaf):
        return self.syllabus.givers(name_of(leaf))

    def bringers(self, pick):
        return [
            each.key
            for each in self.syllabus.feats()
            if any(grant.key == pick.key for grant in each.grants) or any(kind in pick.fits for kind, *_ in each.opens)
        ]

    def among(self, picks):
        return picks

    def expand(self, stand_in):
        return None

    def slot_name(self, kind):
        return kind

    def raise_name(self, quantity, step):
        return f"{quantity} {step}"

    def written(self, steps):
        return None


def prospect(*picks, open_ended=(), **fields):
    """By default, one class slot at each of four levels."""
    fields.setdefault("slots", [Slot("class", level) for level in range(1, 5)])
    return ToyProspect(ToySyllabus(picks, open_ended), **fields)


def taken(pick, level, granter=None):
    return Holding(pick, level, granter, None if granter else Slot("class", level), None if granter else level)


def chronicle(*holdings, level=4, others=(), **fields):
    """By default, with just the slots that its feats fill."""
    fields.setdefault("slots", [each.slot for each in holdings if each.slot])
    fields.setdefault("ceilings", {each: 2 + (each > 3) for each in range(level + 2)})
    syllabus = ToySyllabus([*(each.pick for each in holdings), *others])
    return Chronicle("Toy", f"level {level}", level, syllabus, list(holdings), **fields)
