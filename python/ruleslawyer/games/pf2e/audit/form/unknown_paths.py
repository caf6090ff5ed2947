"""`unknown-path`: a rule that reads or writes data that is not there."""

from collections.abc import Iterator

from ruleslawyer.games.pf2e.audit.documents import at_path, audit_table
from ruleslawyer.games.pf2e.audit.fields import one_slip_from, pattern
from ruleslawyer.games.pf2e.audit.form.content import Flaw, asking, marked_texts, meant, running_rules, writing
from ruleslawyer.games.pf2e.audit.form.flags import SYSTEM_FLAGS, ActorFlags, selection_flaw
from ruleslawyer.games.pf2e.audit.form.known_paths import Stop, first_unknown, resolved
from ruleslawyer.games.pf2e.audit.form.reads import Read, reads_in
from ruleslawyer.games.pf2e.audit.form.retirements import retirement
from ruleslawyer.games.pf2e.catalogue import PHYSICAL_TYPES
from ruleslawyer.games.pf2e.item import SELECTIONS
from ruleslawyer.games.pf2e.tables import usual_path
from ruleslawyer.model.fault import Fault
from ruleslawyer.model.survey import Survey, SurveyedRule

_CODE = "unknown-path"
_INJECTED_ROOTS = ("actor", "item", "rule", "choice")
# Foundry lets a rule write this many steps below something that exists.
_NEW_STEPS = 2


def unknown_paths(survey: Survey) -> Iterator[Fault]:
    for rule in survey.shared(running_rules):
        if rule.key == "ActiveEffectLike" and (flaw := _judged_write(survey, rule)):
            yield flaw.of(rule, _CODE)
    for rule, texts in survey.shared(marked_texts).items():
        fields = {read: field for field, text in reversed(texts) for read in reads_in(text)}
        for read, field in fields.items():
            if flaw := _judged_read(survey, rule, field, read):
                yield flaw.of(rule, _CODE)


def _paths_in_use(survey: Survey) -> dict[str, set[str]]:
    found: dict[str, set[str]] = {"sets": set(), "reads": set()}
    for rule in survey.rules:
        for use in rule.uses:
            if use.kind == "path":
                found[use.role].add(use.name)
    return found


def _is_used(survey: Survey, role: str, path: str) -> bool:
    """Content may keep data of its own outside the flags, if one rule writes what another reads."""
    return any(
        f"{path}.".startswith(f"{other}.") or other.startswith(f"{path}.")
        for other in survey.shared(_paths_in_use)[role]
    )


def _judged_write(survey: Survey, rule: SurveyedRule) -> Flaw | None:
    written = rule.raw.get("path")
    if not isinstance(written, str) or not written or retirement("path", written):
        return None
    path = usual_path(pattern(written, rule), "actor_aliases")
    if path.startswith(SYSTEM_FLAGS):
        return _misspelt_flag(survey, written, path) if survey.has_compendium else None
    stop = first_unknown("actor", path)
    if not stop or (rule.piece.owner and at_path(rule.piece.owner.document, path) is not None):
        return None
    if stop.near or stop.is_sure or stop.steps_left > _NEW_STEPS or stop.steps_left == path.count(".") + 1:
        return _stopped("path", f"An actor has no `{written}`", written, stop, is_sure=True)
    if _is_used(survey, "reads", path):
        return None
    return _stopped("path", f"Neither the system nor any rule reads `{written}`", written, stop, is_sure=False)


def _misspelt_flag(survey: Survey, written: str, path: str) -> Flaw | None:
    """A script may read any flag, so only one that just misses a flag that is read counts."""
    read = survey.shared(_flags_read)
    if "*" in path or path in read or not (near := next(one_slip_from(path, read), "")):
        return None
    if _is_used(survey, "reads", path):
        return None
    message = f"No rule reads `{written}`.{asking(near)}"
    return Flaw("path", message, {"path": written}, writing(near), "warning")


def _flags_read(survey: Survey) -> list[str]:
    read = (path for path in survey.shared(_paths_in_use)["reads"] if path.startswith(SYSTEM_FLAGS))
    return sorted({*read, *(SYSTEM_FLAGS + name for name in audit_table("data_paths")["system_flags"])})


def _judged_read(survey: Survey, rule: SurveyedRule, field: str, read: Read) -> Flaw | None:
    known, piece = audit_table("data_paths"), rule.piece
    roots = _INJECTED_ROOTS if read.is_injected else known["roots"]
    if read.root not in roots:
        # Prose may have an @ too.
        is_formula = field in audit_table("fields")["numbers"].get(rule.key, ())
        return _unknown_root(field, read) if read.path or is_formula else None
    if read.root not in known["roots"] or not read.path or retirement("path", read.path.removeprefix("origin.")):
        return None
    kind, path = resolved(known["roots"][read.root], read.path)
    is_own = read.root == "item" and read.path.partition(".")[0] not in known["leads_to"]["item"]
    if is_own and f"{path}.".startswith(f"{SELECTIONS}."):
        return selection_flaw(piece, field, read, path)
    start = ".".join(path.split(".")[:3])
    if is_own and start.startswith(SYSTEM_FLAGS) and any(one_slip_from(start, [SELECTIONS])):
        step, meant_step = start.rpartition(".")[2], SELECTIONS.rpartition(".")[2]
        slip = Stop(step, 1, meant_step, True, (meant_step,))
        return _stopped(field, f"`{read.written}` has no value", read.written, slip, is_sure=True)
    if kind == "actor" and path.startswith(SYSTEM_FLAGS) and survey.has_compendium:
        return survey.shared(ActorFlags).flaw(piece, field, read, path)
    if is_own and piece.type not in PHYSICAL_TYPES and path.startswith(tuple(known["of_gear"])):
        message = f"`{read.written}` has no value: the item is this {piece.type}, and only gear has that."
        fix = "In a modifier of a Strike, `@weapon` is the weapon."
        return Flaw(field, message, {"path": read.written, "type": piece.type}, fix)
    stop = first_unknown(kind, path)
    holder = piece if is_own else piece.owner if kind == "actor" else None
    if not stop or (holder and at_path(holder.document, path) is not None):
        return None
    is_sure = bool(stop.near) or stop.is_sure
    if not is_sure and (_is_used(survey, "sets", path) if kind == "actor" else not is_own):
        return None  # Another item's fields depend on its type.
    return _stopped(field, f"`{read.written}` has no value", read.written, stop, is_sure=is_sure)


def _unknown_root(field: str, read: Read) -> Flaw | None:
    known = audit_table("data_paths")
    roots = _INJECTED_ROOTS if read.is_injected else known["roots"]
    through = [f"{kind}.{read.root}" for kind, steps in known["leads_to"].items() if read.root in steps]
    near = meant(read.root, roots, 70) or ("" if read.is_injected else next(iter(through), ""))
    if (
        not near
        and not read.is_injected
        and not first_unknown(*resolved("actor", f"{read.root}.{read.path}".rstrip(".")))
    ):
        near = f"actor.{read.root}"
    message = f"`{read.written}` has no value: a path cannot start with `{read.root}` here.{asking(near)}"
    fix = writing(near and read._replace(root=near).written)
    return Flaw(field, message, {"path": read.written, "roots": list(roots)}, fix)


def _stopped(field: str, start: str, written: str, stop: Stop, *, is_sure: bool) -> Flaw:
    cause = f"`{stop.step}` is not known there" if stop.names else f"what comes before `{stop.step}` is a plain value"
    before, _, after = written.rpartition(stop.step)
    fix = writing(stop.near and before + stop.near + after)
    witness = {"path": written, "unknown": stop.step, "known": sorted(stop.names)}
    return Flaw(field, f"{start}: {cause}.{asking(stop.near)}", witness, fix, None if is_sure else "warning")
