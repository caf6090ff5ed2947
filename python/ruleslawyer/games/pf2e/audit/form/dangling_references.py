"""`dangling-reference`: a link to a document that its pack does not hold."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from ruleslawyer.games.pf2e.audit.documents import stored, system_name
from ruleslawyer.games.pf2e.audit.fields import all_texts, one_slip_from
from ruleslawyer.games.pf2e.audit.form.content import Flaw, checked_pieces, marked_descriptions, marked_texts, meant
from ruleslawyer.games.pf2e.audit.form.packs import Link, Pack, Packs, links_in, parsed
from ruleslawyer.games.pf2e.catalogue import GAME
from ruleslawyer.games.pf2e.tables import table
from ruleslawyer.model.fault import Fault, Severity
from ruleslawyer.model.survey import Piece, Survey

_CODE = "dangling-reference"
_LISTING_TYPES = ("ancestry", "background", "class", "kit")
_ACTING_TYPES = ("action", "feat")
_ID = re.compile(r"[A-Za-z0-9]{16}")
_SYSTEM_PACK = re.compile(rf"Compendium\.{GAME}\.([^.]+)\.")
_OF_A_WORLD = re.compile(r"(Item|Actor)\.[A-Za-z0-9]{16}|Compendium\.world\..+")
# A pack is only partly there if it lacks more than this share of what its own source links to in it.
_LOST_SHARE = 0.1
_IN_PROSE: dict[Severity | None, Severity] = {None: "warning", "warning": "note"}


class _Reference(NamedTuple):
    link: str
    rule: int | None
    at: str
    is_prose: bool


def dangling_module_links(survey: Survey) -> Iterator[Fault]:
    return (fault for fault in survey.shared(_faults) if not _is_about_the_system(fault))


def dangling_system_links(survey: Survey) -> Iterator[Fault]:
    return filter(_is_about_the_system, survey.shared(_faults))


def _is_about_the_system(fault: Fault) -> bool:
    return str(fault.witness["link"]).startswith(f"Compendium.{GAME}.")


def _faults(survey: Survey) -> list[Fault]:
    packs, faults = survey.shared(Packs), []
    for piece in survey.shared(checked_pieces):
        reported = set()
        for link, rule, at, is_prose in _references(survey, piece):
            flaw = _names_a_folder(link) or (None if packs.find(link) else _judged(survey, piece, link))
            if flaw and (link, rule) not in reported:
                reported.add((link, rule))
                severity = _IN_PROSE[flaw.severity] if is_prose else flaw.severity
                faults.append(Fault(_CODE, piece, rule, flaw.message, flaw.witness, flaw.fix, severity, at))
    return faults


def _references(survey: Survey, piece: Piece) -> Iterator[_Reference]:
    for rule in piece.rules:
        for field, text in survey.shared(marked_texts).get(rule, ()):
            if "@" in text:
                yield from (_Reference(link, rule.index, field, True) for link in links_in(text))
            # A selection and a mark are what happened in play.
            elif _is_link(field, text) and "{" not in text and field != "selection":
                yield _Reference(text, rule.index, field, False)
    system = system_name(piece)
    # An actor has been given the features already.
    if piece.type in _LISTING_TYPES and not piece.owner:
        for field, text in all_texts(stored(piece, "items"), f"{system}.items"):
            if field.endswith(".uuid"):
                yield _Reference(text, None, field, False)
    if piece.type in _ACTING_TYPES and isinstance(link := stored(piece, "selfEffect.uuid"), str):
        yield _Reference(link, None, f"{system}.selfEffect.uuid", False)
    for link in links_in(survey.shared(marked_descriptions).get(piece, "")):
        yield _Reference(link, None, f"{system}.description.value", True)


def _is_link(field: str, text: str) -> bool:
    return field.endswith("uuid") or text.startswith(("Compendium.", "Item."))


def _judged(survey: Survey, piece: Piece, text: str) -> Flaw | None:
    """For a link that leads to nothing that is loaded."""
    if piece.package.startswith("module:") and _OF_A_WORLD.fullmatch(text):
        message = f"`{text}` points into the author's world, which the module's users do not have."
        return Flaw("", message, {"link": text}, "Link to the copy in a pack of the module.")
    link = parsed(text)
    packs = [pack for pack in survey.shared(Packs).meant_by(link) if _is_whole(survey, pack, link)] if link else []
    if not link or not packs:
        return _in_another_pack(survey.shared(Packs), link, text) if link else _misspelt_start(text)
    is_id = _ID.fullmatch(link.key)
    near = "" if is_id else meant(link.key, [other.name for other in packs[0].by_key.values()])
    message = f"The pack {link.pack} has no “{link.key}”." + (f" Did you mean “{near}”?" if near else "")
    # The system keeps a table that leads from the ids of its removed items to their successors.
    may_be_redirected = is_id and link.package == GAME and piece.source != packs[0].source
    message += " The system may redirect the link, if it has replaced that item." if may_be_redirected else ""
    fix = f"Link to `{text.removesuffix(link.key)}{near}`." if near else ""
    return Flaw("", message, {"link": text, "pack": link.pack}, fix, "warning" if may_be_redirected else None)


def _names_a_folder(text: str) -> Flaw | None:
    """Some of the system's packs are not named as their folders are."""
    match = _SYSTEM_PACK.match(text)
    if not match or not (name := _packs_by_folder().get(folder := match[1])):
        return None
    message = f"The system has no pack {folder}: that is the folder of the pack {name}."
    return Flaw("", message, {"link": text, "pack": folder}, f"Link to `{text.replace(folder, name, 1)}`.")


@cache
def _packs_by_folder() -> dict[str, str]:
    return {folder: name for name, folder in reversed(table("items")["pack_folders"].items())}


def _in_another_pack(packs: Packs, link: Link, text: str) -> Flaw | None:
    """The pack may only be missing here, unless the very document is in one of nearly that name."""
    for near in one_slip_from(link.pack, packs.names):
        if packs.find(mended := text.replace(f"{link.package}.{link.pack}.", f"{link.package}.{near}.", 1)):
            message = f"No pack {link.pack} is loaded, and the pack {near} has “{link.key}”."
            return Flaw("", message, {"link": text, "pack": link.pack}, f"Link to `{mended}`.", "warning")
    return None


def _misspelt_start(text: str) -> Flaw | None:
    start, _, rest = text.partition(".")
    if not meant(start, ["Compendium"]) or start == "Compendium":
        return None
    return Flaw("", f"`{text}` is no UUID.", {"link": text}, f"Link to `Compendium.{rest}`.")


def _is_whole(survey: Survey, pack: Pack, link: Link) -> bool:
    if link.package != GAME:
        return bool(pack.package)
    is_the_systems = pack.package or pack.source in survey.shared(Packs).system_sources
    return survey.has_compendium and bool(is_the_systems) and pack not in survey.shared(_partial_packs)


def _partial_packs(survey: Survey) -> set[Pack]:
    texts = survey.shared(marked_descriptions)
    links = {(piece.source, link) for piece, text in texts.items() if not piece.owner for link in links_in(text)}
    found: dict[Pack, list[bool]] = defaultdict(list)
    for source, text in links:
        if link := parsed(text):
            for pack in survey.shared(Packs).meant_by(link):
                if pack.source == source:
                    found[pack].append(pack.find(link.key) is not None)
    return {pack for pack, hits in found.items() if hits.count(False) > max(1, _LOST_SHARE * len(hits))}
