"""Turns faults into findings: each once, with its place and its fingerprint."""

import hashlib
import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

from ruleslawyer.model.fault import Fault
from ruleslawyer.model.survey import Piece, Survey
from ruleslawyer.questions.audit.linting.answers import Finding
from ruleslawyer.questions.audit.linting.codes import UNREADABLE, codes
from ruleslawyer.questions.audit.linting.targets import Targets
from ruleslawyer.sources.lines import Lines

# Foundry records these in a rule as an actor uses it.
_STATE = frozenset({"selection", "flag"})
_LINE = re.compile(r": line (\d+)(?:, column \d+)?: ")
_STEP = re.compile(r"[^.\[\]]+")


def findings(faults: Sequence[Fault], survey: Survey, targets: Targets, reason: str | None) -> Iterator[Finding]:
    """`reason` is why they are suppressed, if they are."""
    lines_of = lru_cache(maxsize=1)(Lines)
    for fault, copies in sorted(_without_copies(faults), key=lambda each: each[0].piece.file):
        piece = fault.piece
        yield Finding(
            code=fault.code,
            severity=fault.severity or codes()[fault.code].severity,
            item=piece.name,
            file=targets.shown(piece.file),
            line=_line(fault, survey, lines_of(piece.file), is_pasted=piece.file in targets.pasted),
            rule=None if fault.rule is None else fault.rule + 1,
            key="" if fault.rule is None else piece.rules[fault.rule].key,
            at=fault.at,
            message=fault.message,
            witness=fault.witness,
            fix=fault.fix,
            game=survey.game,
            pack=piece.pack,
            id=piece.id,
            actor=piece.owner.name if piece.owner else None,
            copies=tuple(copies),
            reason=reason,
            fingerprint=_digest(_identity(fault), piece.owner.name if piece.owner and fault.rule is None else ""),
        )


def unreadable(file: str, problem: str, targets: Targets) -> Finding:
    cause, shown = problem.removeprefix(file), targets.shown(file)
    place, name = _LINE.match(cause), "/".join(re.split(r"[\\/]", file)[-1 - file.endswith("CURRENT") :])
    return Finding(
        code=UNREADABLE,
        severity=codes()[UNREADABLE].severity,
        item=name,
        file=shown,
        line=int(place[1]) if place else None,
        message=cause.removeprefix(": "),
        witness={"cause": cause[place.end() :] if place else cause.removeprefix(": ")},
        fingerprint=_digest(UNREADABLE, name),
    )


def about_a_setting(code: str, file: str, line: int | None, message: str, given: dict[str, Any]) -> Finding:
    return Finding(
        code=code,
        severity=codes()[code].severity,
        item=given.get("item") or "settings",
        file=file,
        line=line,
        message=message,
        witness=given,
        fix=codes()[code].fix,
        fingerprint=_digest(code, given),
    )


def numbered(found: Iterable[Finding]) -> list[Finding]:
    """In the order of their places, with equal fingerprints told apart."""
    seen: Counter[str] = Counter()
    result = []
    for each in sorted(
        found, key=lambda f: (f.file, f.line or 0, f.actor or "", f.item, f.rule or 0, f.code, f.message)
    ):
        seen[each.fingerprint] += 1
        result.append(replace(each, fingerprint=f"{each.fingerprint}:{seen[each.fingerprint]}"))
    return result


def _digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:20]


def _identity(fault: Fault) -> tuple[str, ...]:
    """What a fault is, without where it is or how it is worded."""
    piece = fault.piece
    raw = {} if fault.rule is None else piece.rules[fault.rule].raw
    rule = json.dumps({field: value for field, value in raw.items() if field not in _STATE}, sort_keys=True)
    field = ".".join(step for step in _STEP.findall(fault.at) if not step.isdecimal())
    return fault.code, piece.type, piece.slug, rule, field


def _without_copies(faults: Sequence[Fault]) -> Iterator[tuple[Fault, list[str]]]:
    """A fault that actors' copies of an item share is given once, on the pack's item if that has it too."""
    groups: dict[tuple[str, ...], dict[Piece, list[Fault]]] = defaultdict(lambda: defaultdict(list))
    for fault in faults:
        groups[*_identity(fault), fault.message if fault.rule is None else ""][fault.piece].append(fault)
    for group in groups.values():
        kept = [piece for piece in group if not piece.owner] or [next(iter(group))]
        actors = {piece.owner.name for piece in group if piece.owner and piece.owner is not kept[0].owner}
        for piece in kept:
            distinct = {(fault.rule, fault.at, fault.message): fault for fault in group[piece]}
            yield from ((fault, sorted(actors) if piece is kept[0] else []) for fault in distinct.values())


def _line(fault: Fault, survey: Survey, lines: Lines, *, is_pasted: bool) -> int | None:
    piece, field = fault.piece, _STEP.findall(fault.at)
    if is_pasted:
        return lines.of([] if fault.rule is None else [*[fault.rule] * lines.is_a_list, *field])
    top, path = piece.owner or piece, [*survey.path_to(piece, fault.rule), *field]
    if piece.owner:
        held = enumerate(piece.owner.document["items"])
        path = ["items", next((place for place, item in held if item is piece.document), -1), *path]

    def twins_before() -> int:
        earlier = survey.pieces[: survey.pieces.index(top)]
        return sum(each.file == top.file and not each.owner and each.document == top.document for each in earlier)

    return lines.within(top.document, path, twins_before)
