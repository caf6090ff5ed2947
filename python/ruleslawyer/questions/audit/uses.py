"""`uses`: what sets and what reads an option, a path, a slug or a selector."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass
from typing import TypedDict, Unpack, get_args

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.games.audit_names import Suggestions, advice, item_named, name_and_game, spellings, surveys
from ruleslawyer.games.dependencies import Mention, Name, is_telling, mentions
from ruleslawyer.games.wildcards import fits
from ruleslawyer.model.survey import Kind, Survey
from ruleslawyer.questions.answers import FORMAT, Json
from ruleslawyer.sources.library import Library

KINDS = tuple(kind for kind in get_args(Kind) if kind != "item")


class UsesSettings(TypedDict, total=False):
    kind: str | None
    """option, path, selector or slug. By default, all four."""
    game: str | None


@dataclass(frozen=True, kw_only=True)
class Usage:
    role: str
    kind: str
    name: str
    """As the rule has it. A `*` stands for text that is known only on a creature, and `:N` for a number."""
    item: str
    actor: str | None
    pack: str
    file: str
    rule: int | None
    """Its place on the item, from 1. None if the item sets the name just by being there."""
    key: str | None
    field: str
    phase: str | None
    priority: float | None


@dataclass(frozen=True)
class Uses:
    name: str
    game: str
    sets: tuple[Usage, ...]
    reads: tuple[Usage, ...]
    """Both are in the order in which they run."""

    def to_json(self) -> Json:
        sets, reads = ([asdict(each) for each in part] for part in (self.sets, self.reads))
        return {"format": FORMAT, "name": self.name, "game": self.game, "sets": sets, "reads": reads}


def uses(library: Library, name: str, **settings: Unpack[UsesSettings]) -> Uses:
    """A `*` in the name stands for any text."""
    kind = settings.get("kind")
    if kind not in (None, *KINDS):
        raise RulesLawyerError(f"it should be one of {', '.join(KINDS)}, not “{kind}”", place="--kind")
    known = Suggestions()
    item = None
    other_kinds: set[str] = set()
    name, game = name_and_game(name, settings.get("game"))
    for survey in surveys(library, game):
        index = {each: found for each, found in survey.shared(mentions).items() if kind in (None, each.kind)}
        if found := list(_matching(index, spellings(survey, name))) or list(_matching(index, [name.lower()])):
            ordered = [_usage(each) for each in sorted(found, key=lambda each: _time(each, survey))]
            sets, reads = (tuple(each for each in ordered if each.role == role) for role in ("sets", "reads"))
            return Uses(name, survey.game, sets, reads)
        known.add(survey, (each.text for each in index))
        item = item or item_named(survey, name)
        if kind and not other_kinds:
            found = list(_matching(survey.shared(mentions), spellings(survey, name)))
            other_kinds |= {each.use.kind for each in found if each.use.kind in KINDS}
    if kind and other_kinds:
        cause = f"“{name}” is no {kind} that anything sets or reads; try `--kind {min(other_kinds)}`"
        raise RulesLawyerError(cause)
    if item:
        raise RulesLawyerError(f"“{item.name}” is an item. `ruleslawyer graph` shows what its rules set and read.")
    raise RulesLawyerError(f"nothing sets or reads “{name}”.{known.hint(name)}{advice(library, game)}")


def _matching(index: dict[Name, list[Mention]], wanted: list[str]) -> Iterator[Mention]:
    def is_numbered(text: str, prefix: str) -> bool:
        start, _, last = text.rpartition(":")
        return start == prefix and last.isdecimal()

    kinds = set()
    for name, found in index.items():
        if any(fits(name.text, text) or is_numbered(name.text, text) for text in wanted):
            kinds.add(name.kind)
            yield from found
        elif any(is_numbered(text, name.text) for text in wanted):
            yield from (each for each in found if each.use.is_number)
    # A name that only patterns fit is most likely misspelt.
    for name, found in index.items():
        is_pattern = name.kind in kinds and "*" in name.text and is_telling(name.text)
        if is_pattern and any("*" not in text and fits(text, name.text) for text in wanted):
            yield from found


def _time(mention: Mention, survey: Survey) -> tuple[int, float, bool, str]:
    piece, rule, _ = mention
    phase = survey.phases.index(rule.phase) if rule and rule.phase in survey.phases else -1
    return phase, rule.priority if rule else 0, piece.owner is not None, piece.name


def _usage(mention: Mention) -> Usage:
    piece, rule, use = mention
    return Usage(
        role=use.role,
        kind=use.kind,
        name=use.name + ":N" * use.is_number,
        item=piece.name,
        actor=piece.owner.name if piece.owner else None,
        pack=piece.pack,
        file=piece.file,
        rule=rule.index + 1 if rule else None,
        key=rule.key if rule else None,
        field=use.field,
        phase=rule.phase if rule else None,
        priority=rule.priority if rule else None,
    )
