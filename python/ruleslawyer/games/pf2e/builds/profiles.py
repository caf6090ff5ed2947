"""An item as a build sees it: what it needs, what it gives, and the choices that it brings."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ruleslawyer.games.pf2e.builds.terms import Term
from ruleslawyer.model.career import Demand, Gain, Grant
from ruleslawyer.model.requirement import Requirement, from_data, to_data

ANY_ATTRIBUTE = "any"
HALF_LEVEL_FLAG = "feat at half level"
PRESELECTED = "preselected:"
"""With a kind of choice, says that a grant has answered it."""


class Answer(NamedTuple):
    """One of a choice's listed answers."""

    typed: str
    """As `--choose` takes it."""
    name: str
    condition: Requirement
    gains: list[Gain]
    grants: list[Grant]


class Choice(NamedTuple):
    flag: str
    condition: Requirement
    answers: list[Answer]
    item_type: str = ""
    """Of a choice that grants any item that passes `filter`. It lists no answers."""
    filter: Any = None


@dataclass
class Profile:
    key: str
    term: Term
    id: str = ""
    link: str = ""
    rarity: int = 0
    most: int = 1
    ancestry: str = ""
    """The one to which a heritage belongs."""
    is_first_level_only: bool = False
    bends_dedication_rule: bool = False
    raised_skills: list[str] = field(default_factory=list)
    """Those that its prose may raise."""
    archetypes: dict[str, int] = field(default_factory=dict)
    """The dedications of the archetypes that it is in, each with its level there."""
    clauses: list[Demand] = field(default_factory=list)
    gains: list[Gain] = field(default_factory=list)
    grants: list[Grant] = field(default_factory=list)
    choices: list[Choice] = field(default_factory=list)

    @property
    def is_feat(self) -> bool:
        return self.term.option.startswith("feat:")

    @property
    def is_dedication(self) -> bool:
        return self.is_feat and "dedication" in self.term.traits

    def offers(self, gain: Gain) -> bool:
        """A class feature that names a spell without plainly giving it leaves it to the player's choice."""
        return not gain.is_sure and gain.name.startswith("spell:") and self.term.category == "classfeature"

    def to_data(self) -> dict[str, Any]:
        return vars(self) | {
            "clauses": [[kind, text, to_data(requirement)] for kind, text, requirement in self.clauses],
            "gains": _rows(self.gains),
            "grants": _rows(self.grants),
            "choices": [
                [flag, to_data(condition), [[*a[:2], to_data(a[2]), *map(_rows, a[3:])] for a in answers], *rest]
                for flag, condition, answers, *rest in self.choices
            ],
        }

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> "Profile":
        def answer(row: list[Any]) -> Answer:
            return Answer(row[0], row[1], from_data(row[2]), _gains(row[3]), _grants(row[4]))

        data["term"] = Term(*data["term"])
        data["clauses"] = [Demand(kind, text, from_data(requirement)) for kind, text, requirement in data["clauses"]]
        data["gains"], data["grants"] = _gains(data["gains"]), _grants(data["grants"])
        data["choices"] = [
            Choice(row[0], from_data(row[1]), [*map(answer, row[2])], *row[3:]) for row in data["choices"]
        ]
        return cls(**data)


def _rows(links: Any) -> list[list[Any]]:
    """Gains or grants. Most are a name alone, which keeps the cache small."""
    return [
        [each[0]] if each == type(each)(each[0]) else [*each._replace(condition=to_data(each.condition))]
        for each in links
    ]


def _gains(rows: list[list[Any]]) -> list[Gain]:
    return [Gain(row[0], row[1], row[2], from_data(row[3]), *row[4:]) if row[1:] else Gain(row[0]) for row in rows]


def _grants(rows: list[list[Any]]) -> list[Grant]:
    return [Grant(row[0], row[1], from_data(row[2])) if row[1:] else Grant(row[0]) for row in rows]


def choice_kind(key: str, flag: str) -> str:
    """The kind of slot that a choice opens."""
    return f"{key}#{flag}"


def answer_key(kind: str, place: int) -> str:
    return f"{kind}={place}"
