"""Saga's side of `overlaps`."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

from ruleslawyer.errors import RulesLawyerError, did_you_mean
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.games.swse.activation import bind, options_in
from ruleslawyer.games.swse.audit.reading import Passage, reading
from ruleslawyer.games.swse.audit.survey import PICKS, SagaSurvey, survey
from ruleslawyer.games.swse.catalogue import describe
from ruleslawyer.games.swse.hero import Offer
from ruleslawyer.games.swse.holders import with_choice
from ruleslawyer.games.swse.lines import STACKING
from ruleslawyer.games.swse.tables import SKILLS, table, usual_name
from ruleslawyer.model.bonus import IN_NO_PACK, UNBOUNDED, Bid, Bonus, Meeting, Replay
from ruleslawyer.model.condition import ALWAYS, Condition, negation
from ruleslawyer.model.options import View
from ruleslawyer.model.survey import Piece, SurveyedRule
from ruleslawyer.model.world import World
from ruleslawyer.solver.satisfiability import Claim, witnesses
from ruleslawyer.sources.documents import is_file, read_document
from ruleslawyer.sources.entries import Entry
from ruleslawyer.sources.library import Library

_NO_VIEW = View((), lambda option, _: option)


@dataclass(slots=True, eq=False, kw_only=True)
class SagaBonus(Bonus):
    piece: Piece
    choice: str
    conditions: tuple[Condition, ...]
    tested: tuple[str, ...]


@cache
def _selectors() -> dict[str, Sequence[str]]:
    """By statistic."""
    found = {name: shape.get("selectors", [name]) for name, shape in table("statistics").items()}
    found |= {skill: [skill, "skills", f"{ability}-skills"] for skill, ability in SKILLS.items()}
    for kind, sample in table("audit/attacks").items():
        for roll in ("attack", "damage"):
            found[f"{kind}-{roll}"] = [roll, *(f"{each}-{roll}" for each in sample["kinds"])]
    return found


def _reached(selectors: Sequence[str]) -> tuple[str, ...]:
    known = [name for name, own in _selectors().items() if not set(own).isdisjoint(selectors)]
    return tuple(known or selectors)


def _bid(offer: Offer) -> Bid:
    value = offer.value
    if isinstance(value, int) and abs(value) < UNBOUNDED:
        return Bid(offer.type, "penalty" if value < 0 else "bonus", abs(value), abs(value), offer.cause)
    return Bid(offer.type, "penalty" if str(value).lstrip().startswith("-") else "bonus", 0, UNBOUNDED, offer.cause)


class SagaBonuses:
    stacking = STACKING
    types: Sequence[str] = ()

    def __init__(self, library: Library) -> None:
        self._survey = survey(library)
        # Of several records of one name, the last with rules counts, as it does on a character.
        ranked = sorted(self._survey.pieces, key=lambda piece: (bool(piece.rules), piece.source))
        self._pieces = {(piece.type, piece.slug): piece for piece in ranked if piece.type != "rule"}

    @cached_property
    def _by_piece(self) -> dict[Piece, list[SagaBonus]]:
        return {piece: [each for rule in piece.rules for each in self._read(rule)] for piece in self._pieces.values()}

    def _read(self, rule: SurveyedRule) -> Iterator[SagaBonus]:
        piece, known = rule.piece, self._survey.readings.get(rule)
        for choice in SKILLS if "{choice}" in str(rule.raw.get("skillId")) else [""]:
            name = known.passage.name if known else piece.name
            read = reading(rule, Passage(name, "", (), [with_choice(rule.raw, choice) if choice else rule.raw]), 0)
            for offer in read.offers:
                if read.fields and offer.value is not None and not offer.forced:
                    whens = (read.fields.when, offer.only_if)
                    tests = [bind(when, _NO_VIEW) for when in whens]
                    tests += [offer.needs(_NO_VIEW)] if offer.needs else []
                    tests += [negation(offer.unless(_NO_VIEW))] if offer.unless else []
                    conditions = tuple(test for test in tests if test is not ALWAYS)
                    yield SagaBonus(
                        item=piece.name,
                        holder=piece,
                        rule=rule.index,
                        slug=offer.rule.slug,
                        bid=_bid(offer),
                        statistics=_reached(offer.selectors),
                        is_conditional=bool(conditions),
                        piece=piece,
                        choice=choice,
                        conditions=conditions,
                        tested=tuple(option for when in whens for option in options_in(when)),
                    )

    def every(self) -> Sequence[SagaBonus]:
        return [bonus for bonuses in self._by_piece.values() for bonus in bonuses]

    def _grants(self, piece: Piece) -> dict[Piece, str]:
        """Each with the link that names it, which may end in a choice."""
        links = [use.name for rule in piece.rules for use in rule.uses if use.kind == "item"]
        return {other: link for link in links if (other := self._survey.linked(link))}

    def _given(self, file: str) -> Piece:
        """It takes the place of any namesake in the packs."""
        document = read_document(file)
        listing = describe(document) if isinstance(document, dict) else None
        if listing is None:
            raise RulesLawyerError("expected a species, or a trait as {id, name, rules}", file=file)
        piece = SagaSurvey(self._survey.library, lambda _: False, [Entry(listing, "", file, None, IN_NO_PACK)]).pieces[
            0
        ]
        self._by_piece.pop(self._pieces.get((piece.type, piece.slug), piece), None)
        self._pieces[piece.type, piece.slug] = piece
        self._by_piece[piece] = [each for rule in piece.rules for each in self._read(rule)]
        return piece

    def named(self, name: str) -> tuple[str, Sequence[SagaBonus]]:
        slug = self._given(name).slug if is_file(name) else sluggify(name)
        exact = [piece for piece in self._pieces.values() if slug == piece.slug or name == piece.id]
        picks = (self._survey.linked(f"{kind}:{slug}") for kind in PICKS)
        piece = max(exact, key=lambda each: bool(each.rules), default=None) or next(filter(None, picks), None)
        if piece is None:
            hint = did_you_mean(name, [each.name for each in self._pieces.values()])
            raise RulesLawyerError(f"no feat, talent, trait or species is called “{name}”.{hint}")
        found = [(piece, slug)]
        for each, _ in found:
            found += [grant for grant in self._grants(each).items() if grant not in found]
        bonuses = [
            bonus
            for each, link in found
            for bonus in self._by_piece.get(each, ())
            if link.endswith((bonus.choice, each.slug))
        ]
        return piece.name, bonuses

    def bringers(self) -> Mapping[object, Sequence[str]]:
        found: dict[object, list[str]] = {}
        for piece in self._pieces.values():
            for other in self._grants(piece):
                found.setdefault(other, []).append(piece.name)
        return found

    def statistic(self, name: str) -> str:
        known = {*_selectors(), *(each for bonus in self.every() for each in bonus.statistics)}
        if usual_name(name) not in known:
            raise RulesLawyerError(f"no statistic is called “{name}”.{did_you_mean(name, known)}")
        return usual_name(name)

    def main(self, statistics: list[str]) -> tuple[str, ...]:
        return tuple(statistics)

    def can_meet(self, first: SagaBonus, second: SagaBonus) -> bool:
        are_two_species = first.piece.type == second.piece.type == "species"
        return not are_two_species and not set(first.statistics).isdisjoint(second.statistics)

    def meetings(self, pairs: Sequence[tuple[SagaBonus, SagaBonus]], statistics: Sequence[str]) -> list[Meeting | None]:
        found = witnesses([Claim([*first.conditions, *second.conditions]) for first, second in pairs], World())
        return [
            None if each is None else _meeting(pair, each, statistics) for pair, each in zip(pairs, found, strict=True)
        ]


def _handle(bonus: SagaBonus) -> str:
    if bonus.piece.source == IN_NO_PACK:
        return bonus.piece.file
    return f"{bonus.item} ({bonus.choice})" if bonus.choice else bonus.item


def _meeting(pair: tuple[SagaBonus, SagaBonus], options: list[str], wanted: Sequence[str]) -> Meeting | None:
    first, second = pair
    shared = [name for name in first.statistics if name in second.statistics and (not wanted or name in wanted)]
    if not shared:
        return None
    statistic = shared[0]
    names = list(map(_handle, pair))
    kind, _, roll = statistic.rpartition("-")
    if sample := table("audit/attacks").get(kind):
        statistic = f"{roll}:{sample['weapon']}"
        names += [sample["weapon"]] * (not sample.get("built_in"))
    flags = [word for name in names for word in ("--with", name)]
    flags += [word for option in options for word in ("--option", option)]
    absent = [option for option in dict.fromkeys(first.tested + second.tested) if option not in options]
    flags += [word for option in absent for word in ("--no-option", option)]
    return Meeting(tuple(shared), tuple(options), Replay(statistic, tuple(flags)))
