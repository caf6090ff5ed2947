"""Whatever carries rules for a character: the rulebook, traits, and the feats and talents that it has or may get."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from pydantic import ValidationError

from ruleslawyer.errors import RulesLawyerError, did_you_mean
from ruleslawyer.games.schema import first_problem
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.games.swse.build import Build, misspelt_group
from ruleslawyer.games.swse.compendium import Compendium, Pick
from ruleslawyer.games.swse.schemas.content import Trait
from ruleslawyer.games.swse.schemas.rules import RULE_TYPES, Element, FeatGrant, TalentGrant
from ruleslawyer.games.swse.tables import SKILLS, TERMS, skill_named, table
from ruleslawyer.model.source import RULEBOOK, Carrier, Source

Fields = TypeVar("Fields", bound=Element, covariant=True)
_MOST_HOLDERS = 2000
BUILT_IN = _RULES, _CLASS = "rules", "class"
"""The slugs of the holders that no question can take away."""


@dataclass(eq=False)
class Holder:
    carrier: Carrier
    slug: str
    pick: Pick | None = None
    option: str = ""
    """It counts while this option is set. Without one, it always does."""
    is_owned: bool = False
    """The file or the question gives it, so it waits for no grant."""
    prose: str | None = None
    """Its text, if that is all there is of it."""
    rules: list["Rule[Any]"] = field(default_factory=list)
    problems: list[tuple[Source, str]] = field(default_factory=list)


@dataclass(eq=False)
class Rule(Generic[Fields]):
    holder: Holder
    fields: Fields
    source: Source
    granted: Holder | None = None

    @property
    def slug(self) -> str:
        return self.fields.id or self.holder.slug


def read_rule(raw: Any) -> Element:
    """A rule's fields, or a ValueError that says what is wrong with it."""
    kind = raw.get("type") if isinstance(raw, dict) else None
    if not isinstance(kind, str):
        raise ValueError("a rule is an object with a `type`")
    if kind not in RULE_TYPES:
        raise ValueError(f"there is no type of rule called “{kind}”.{did_you_mean(kind, RULE_TYPES)}")
    try:
        return RULE_TYPES[kind].model_validate(raw)
    except ValidationError as error:
        place, cause = first_problem(error)
        raise ValueError(f"`{place}` is not valid: {cause}") from None


class Gathering:
    """Collects the holders. Whether a grant happens is left to the solver, so all that could are here."""

    def __init__(self, build: Build, compendium: Compendium) -> None:
        self._build, self._compendium = build, compendium
        self.holders: list[Holder] = []
        self._by_option: dict[str, Holder] = {}
        self._add(Holder(RULEBOOK, _RULES), table("rules"), numbered=False)
        self._add_traits()
        self._add_picks()
        for holder in self.holders:  # The list grows, since what is granted may grant more.
            for rule in holder.rules:
                self._follow_grant(rule)

    def _add(self, holder: Holder, raws: Iterable[Any], *, numbered: bool = True) -> Holder:
        if len(self.holders) >= _MOST_HOLDERS:
            raise RulesLawyerError(f"the character would have more than {_MOST_HOLDERS} traits, feats and talents")
        self.holders.append(holder)
        for index, raw in enumerate(raws):
            kind = str(raw.get("type", "no type")) if isinstance(raw, dict) else "no type"
            source = Source(holder.carrier, kind, index if numbered else None)
            try:
                holder.rules.append(Rule(holder, read_rule(raw), source))
            except ValueError as error:
                holder.problems.append((source, str(error)))
        return holder

    def _is_withheld(self, *slugs: str) -> bool:
        return not self._build.withheld.isdisjoint(slugs)

    def _add_traits(self) -> None:
        for trait, arrival in _traits(self._build):
            if not self._is_withheld(sluggify(trait.name), sluggify(trait.id)):
                holder = Holder(Carrier(trait.name, arrival), sluggify(trait.name))
                holder.prose = None if trait.rules else trait.description
                self._add(holder, trait.rules)

    def _add_picks(self) -> None:
        name, first = self._build.character.name, self._build.levels[0]
        # A starred feature has prerequisites, so the file lists it if the character has it.
        starting = [each.name for each in first.starting_features if each.name and not each.name.endswith("*")]
        grants = [{"type": "featGrant", "featId": feat} for feat in starting]
        self._add(Holder(Carrier(first.name, f"{first.name} is {name}’s first class"), _CLASS), grants, numbered=False)
        for pick, level, is_supposed in self._build.picks:
            if is_supposed or not self._is_withheld(pick.slug, pick.base):
                arrival = f"{name} took {pick.name} at level {level}" if level else f"{pick.name} is on {name}’s sheet"
                arrival = f"the question adds {pick.name}, with `--with`" if is_supposed else arrival
                carrier = Carrier(pick.name, arrival, is_stored=not (is_supposed or level))
                self._holder_of(pick, carrier, anew=pick.is_repeatable).is_owned = True

    def _holder_of(self, pick: Pick, carrier: Carrier, *, anew: bool) -> Holder:
        option = f"{pick.kind}:{pick.slug}"
        if option in self._by_option:
            if not anew:
                return self._by_option[option]
            option += f":copy-{len(self.holders)}"
        holder = self._by_option[option] = Holder(carrier, pick.slug, pick, option)
        if not pick.is_known:
            hint = self._compendium.hint(pick.name, pick.kind)
            holder.problems.append((Source(carrier, pick.kind), f"no {pick.kind} is called “{pick.name}”.{hint}"))
        elif pick.rules is None:
            holder.prose = pick.prose
        elif problem := _wrong_choice(pick):
            holder.problems.append((Source(carrier, pick.kind), problem))
            return self._add(holder, ())
        return self._add(holder, [with_choice(raw, pick.choice) for raw in pick.rules or ()])

    def _follow_grant(self, rule: Rule[Any]) -> None:
        fields, holder = rule.fields, rule.holder
        if isinstance(fields, FeatGrant | TalentGrant):
            kind, name = ("feat", fields.feat_id) if isinstance(fields, FeatGrant) else ("talent", fields.talent_id)
            pick = self._compendium.pick(kind, name)
            if not self._is_withheld(pick.slug, pick.base):
                carrier = Carrier(pick.name, f"{pick.name} is granted by {holder.carrier.name}", rule.source)
                # A further copy grants no copies of its own, so that a loop of grants ends.
                anew = fields.allow_multiple and ":copy-" not in holder.option
                rule.granted = self._holder_of(pick, carrier, anew=anew)


def _traits(build: Build) -> Iterator[tuple[Trait, str]]:
    yield from (
        (trait, f"{trait.name} is a trait of the {build.species.name} species") for trait in build.species.traits
    )
    yield from ((trait, f"{trait.name} is on {build.character.name}’s sheet") for trait in build.traits)
    yield from ((trait, f"the question adds {trait.name}, with `--with`") for trait in build.supposed_traits)


def _wrong_choice(pick: Pick) -> str:
    choice, weights = pick.choice, TERMS["armor_penalties"]
    if not choice:
        return f"it needs its choice, as in “{pick.name} (…)”" if pick.chooses or "{choice}" in str(pick.rules) else ""
    if pick.chooses == "skill" and not skill_named(choice):
        return f"there is no skill called “{choice}”.{did_you_mean(choice, SKILLS)}"
    if pick.chooses == "armor" and choice not in weights:
        return f"its choice is one of {', '.join(weights)}, not “{choice}”"
    if pick.chooses == "weapon group" and (hint := misspelt_group(choice)):
        return f"there is no weapon group called “{choice}”.{hint}"
    return ""


def with_choice(raw: Any, choice: str) -> Any:
    if isinstance(raw, dict):
        return {key: with_choice(part, choice) for key, part in raw.items()}
    if isinstance(raw, list):
        return [with_choice(part, choice) for part in raw]
    return raw.replace("{choice}", choice) if isinstance(raw, str) else raw
