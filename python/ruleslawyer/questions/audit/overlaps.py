"""`overlaps`: the pairs of items whose bonuses of one type meet on a statistic, and so never stack."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations, islice, product
from typing import Any, Literal, NamedTuple, TypedDict, Unpack

from ruleslawyer.arguments import check_count, several
from ruleslawyer.errors import RulesLawyerError, did_you_mean
from ruleslawyer.games.audit_names import advice, name_and_game
from ruleslawyer.games.lookup import game_of
from ruleslawyer.games.registry import GAMES, check_game, describe
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.bonus import Bonus, Bonuses
from ruleslawyer.questions.audit.overlap_answers import Crowd, Outcome, Overlap, Overlaps
from ruleslawyer.solver.rivalry import Rivalry, rivalries
from ruleslawyer.sources.documents import is_file, read_document
from ruleslawyer.sources.library import Library

__all__ = ["Crowd", "Overlap", "OverlapSettings", "Overlaps", "overlaps"]
USUAL_LIMIT = 200
_BATCH = 500
_FILTERS = ("types", "statistics", "sign", "unconditional")


class OverlapSettings(TypedDict, total=False):
    types: Sequence[str]
    statistics: Sequence[str]
    sign: Literal["bonus", "penalty"] | None
    unconditional: bool
    """Only modifiers without a condition."""
    against_all: bool
    """Compare several named items with all the content, and not only with each other."""
    limit: int | None
    """The most pairs to find. 0 is all, which is the default where items are named."""
    game: str | None


class _Side(NamedTuple):
    title: str
    bonus: Bonus


def overlaps(library: Library, names: Sequence[str], **settings: Unpack[OverlapSettings]) -> Overlaps:
    limit = settings.get("limit")
    check_count("--limit", limit)
    limit = (0 if names else USUAL_LIMIT) if limit is None else limit
    if settings.get("sign") not in (None, "bonus", "penalty"):
        raise RulesLawyerError(f"it should be bonus or penalty, not “{settings.get('sign')}”", place="--sign")
    game, content, named = _found(library, names, settings.get("game"))
    wanted = [content.statistic(name) for name in several(settings.get("statistics", ()))]
    pool = _contenders(content, wanted, settings)
    is_kept = set(pool).__contains__
    chosen = [[_Side(title, bonus) for bonus in filter(is_kept, bonuses)] for title, bonuses in named.items()]
    is_among = len(named) > 1 and not settings.get("against_all")
    candidates = _candidates(chosen, [] if is_among else pool) if named else _all_candidates(pool)
    pairs = list(islice(_decided(content, candidates, wanted), limit + 1 if limit else None))
    idle = [title for title, sides in zip(named, chosen, strict=True) if not sides]
    kind = "that these filters keep" if any(map(settings.get, _FILTERS)) else "of a type that does not stack"
    notes = [f"{title} brings no rule with a modifier {kind}." for title in idle]
    notes += ["A bonus that needs no such rule, as that of armor or a rune, is not compared."] * bool(idle)
    return Overlaps(
        game=game,
        names=tuple(named),
        pairs=tuple(pairs[: limit or None]),
        complete=not limit or len(pairs) <= limit,
        crowds=() if named else _crowds(content, pool, wanted),
        notes=(*notes, *filter(None, [advice(library, game).strip()])),
    )


def _found(
    library: Library, given: Sequence[str], game: str | None
) -> tuple[str, Bonuses[Any], dict[str, Sequence[Bonus]]]:
    """The game that has all the names, its content, and what each name brings."""
    names = []
    for each in given:
        name, game = (each, game) if is_file(each) else name_and_game(each, game)
        names.append(name)
    errors = []
    for candidate in _games(library, names, game):
        content = _bonuses(candidate, library)
        try:
            return candidate, content, dict(map(content.named, names))
        except RulesLawyerError as error:
            errors.append(error)
    raise errors[0]


def _games(library: Library, names: Sequence[str], given: str | None) -> list[str]:
    """First the one whose packs have the most names, or else that has the most content of the user's."""
    for name in filter(is_file, names):
        if game_of(read_document(name)):
            raise RulesLawyerError("this is a creature, not an item; `why` shows which of its bonuses lose", file=name)
    games = [game.name for game in reversed(GAMES) if game.has_builds]
    check_game(given or None, games)

    def claim(game: str) -> tuple[int, int]:
        return sum(_is_of(game, name, library) for name in names), sum(
            bool(entry.source) for entry in library.entries(game)
        )

    ranked = [given] if given else sorted(games, key=claim, reverse=True)
    return ranked[:1] if any(map(is_file, names)) else ranked


def _is_of(game: str, name: str, library: Library) -> bool:
    if not is_file(name):
        return bool(library.find(game, sluggify(name), thorough=False))
    listing = describe(document) if isinstance(document := read_document(name), dict) else None
    return listing is not None and listing.game == game


def _bonuses(game: str, library: Library) -> Bonuses[Any]:
    if game == "swse":
        from ruleslawyer.games.swse.audit.overlapping import SagaBonuses

        return SagaBonuses(library)
    from ruleslawyer.games.pf2e.audit.overlapping import PathfinderBonuses

    return PathfinderBonuses(library)


def _contenders(content: Bonuses[Any], statistics: Sequence[str], settings: OverlapSettings) -> list[Bonus]:
    """The modifiers that the filters keep, of those that would not stack with their like."""
    every, types = content.every(), [name.strip().lower() for name in several(settings.get("types", ()))]
    known = {*content.types, *(bonus.bid.type for bonus in every)}
    for name in set(types) - known:
        hint = did_you_mean(name, known) or f" The types are {', '.join(sorted(known))}."
        raise RulesLawyerError(f"no modifier has the type “{name}”.{hint}", place="--type")
    exclusive = rivalries(content.stacking, [(bonus.bid, bonus.bid) for bonus in every])
    return [
        bonus
        for bonus in every
        if (bonus.bid, bonus.bid) in exclusive
        and (not types or bonus.bid.type in types)
        and (not statistics or any(name in bonus.statistics for name in statistics))
        and settings.get("sign") in (None, bonus.bid.sign)
        and not (settings.get("unconditional") and bonus.is_conditional)
    ]


def _candidates(chosen: Sequence[Sequence[_Side]], pool: Sequence[Bonus]) -> list[tuple[_Side, _Side]]:
    """What one item brings is not set against itself: its effects are mostly alternatives."""
    own = {side.bonus.holder for sides in chosen for side in sides}
    others = [_Side(bonus.item, bonus) for bonus in pool if bonus.holder not in own]
    pairs = [pair for groups in combinations([*chosen, others], 2) for pair in product(*groups)]
    pairs = [(one, other) for one, other in pairs if one.bonus.bid.type == other.bonus.bid.type]
    return sorted(pairs, key=lambda pair: (pair[0].bonus.is_conditional + pair[1].bonus.is_conditional, pair[1].title))


def _all_candidates(pool: Sequence[Bonus]) -> Iterator[tuple[_Side, _Side]]:
    """Those without conditions first, and among them the broadest, which are the ones that a table meets."""
    earlier: dict[tuple[str, str], list[_Side]] = defaultdict(list)
    for bonus in sorted(pool, key=lambda bonus: (bonus.is_conditional, -len(bonus.statistics), bonus.item)):
        side, lists = _Side(bonus.item, bonus), [earlier[bonus.bid.type, name] for name in bonus.statistics]
        yield from ((other, side) for other in dict.fromkeys(other for each in lists for other in each))
        for each in lists:
            each.append(side)


def _decided(
    content: Bonuses[Any], candidates: Iterable[tuple[_Side, _Side]], statistics: Sequence[str]
) -> Iterator[Overlap]:
    """Batch by batch, so that a limit saves the work."""
    apart = ((one, other) for one, other in candidates if one.bonus.holder is not other.bonus.holder)
    pending = ((one, other) for one, other in apart if content.can_meet(one.bonus, other.bonus))
    bringers: Mapping[object, Sequence[str]] | None = None
    seen = set()
    while batch := list(islice(pending, _BATCH)):
        rivals = rivalries(content.stacking, [(one.bonus.bid, other.bonus.bid) for one, other in batch])
        batch = [(one, other) for one, other in batch if (one.bonus.bid, other.bonus.bid) in rivals]
        meetings = content.meetings([(one.bonus, other.bonus) for one, other in batch], statistics)
        bringers = content.bringers() if bringers is None else bringers
        for (one, other), meeting in zip(batch, meetings, strict=True):
            # A rule whose choice can fall several ways is listed once against each other rule.
            rules = [(side.title, side.bonus.holder, side.bonus.rule, side.bonus.bid.sign) for side in (one, other)]
            if meeting and (key := frozenset(rules)) not in seen:
                seen.add(key)
                outcome, side = _outcome(rivals[one.bonus.bid, other.bonus.bid])
                yield Overlap(
                    items=(one.title, other.title),
                    bonuses=(one.bonus, other.bonus),
                    meeting=meeting,
                    outcome=outcome,
                    winning_side=side,
                    brought_by=(bringers.get(one.bonus.holder, ()), bringers.get(other.bonus.holder, ())),
                )


def _outcome(rivalry: Rivalry) -> tuple[Outcome, int | None]:
    if rivalry.first_can_win == rivalry.second_can_win:
        return "depends" if rivalry.first_can_win else "tie", None
    return "wins-or-ties" if rivalry.can_tie else "wins", int(rivalry.second_can_win)


def _crowds(content: Bonuses[Any], pool: Sequence[Bonus], wanted: Sequence[str]) -> tuple[Crowd, ...]:
    reached = ((each, content.main([n for n in each.statistics if not wanted or n in wanted])) for each in pool)
    members = {(name, each.bid.type, each.bid.sign, each.holder) for each, names in reached for name in names}
    counts = Counter(member[:3] for member in members)
    crowds = [Crowd(*kind, items) for kind, items in counts.items() if items > 1]
    return tuple(sorted(crowds, key=lambda crowd: (-crowd.items, crowd)))
