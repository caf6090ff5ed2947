"""Reads the regular sentences of a published feature. A sentence counts only if every word of it is understood."""

import re

from ruleslawyer.games.p2v.published.defenses import names_in
from ruleslawyer.games.p2v.tables import CONDITIONS_AND_STATUSES, DAMAGE_TYPES, SIZES
from ruleslawyer.sources.entries import Document

_TYPE = f"(?:{'|'.join(DAMAGE_TYPES)})"
_TYPES = rf"{_TYPE}(?:(?:, | and ){_TYPE})*"
_CONDITION = f"(?:{'|'.join(CONDITIONS_AND_STATUSES)})"
_SUBJECT = r"(?:(?:the |each )?targets? )?(?:(?:is|are|becomes?|takes?|falls?) )?(?:knocked )?"
_PART = re.compile(
    rf"{_SUBJECT}(?:(?P<lasting>\d+) persistent (?P<lasting_type>{_TYPE}) damage"
    rf"|(?P<damage>\d+) (?:(?P<types>{_TYPES})(?: damage)?|damage)"
    rf"|(?P<condition>{_CONDITION})|(?P<move>push|pull)(?:ed)? (?P<squares>\d+)(?: squares?)?)"
    r"(?:, and |, | and | plus |$)"
)
_SAVE = re.compile(r"(.+) \((fortitude|fort|reflex|will):? (half|negates)(?:[,;] negates)?(?: ([a-z -]+))?\)")
_LEADING_DAMAGE = re.compile(rf"(\d+ (?:{_TYPES}(?: damage)?|damage))(?:$|[.;] | and (?!{_TYPE})| plus )(.*)")
_FOLLOW_UP = re.compile(
    r"on a hit, (?:can )?spend 1 ap (?:to (?:(grab)(?: the)?(?: target)?|knock (prone))"
    rf"|(?:to make the target|and (?:the )?target becomes) ({_CONDITION}))"
)
_EXTRA = re.compile(
    rf"(?:do )?\+(\d+)(?: damage)?(?: on strikes)? (?:(?:against|to|vs) ({_CONDITION}) (?:creatures|targets|enemies)"
    rf"|(?:to creatures that are|if (?:the )?target(?: is)?(?: already)?) ({_CONDITION}))"
)


def read_effect(text: str, *, is_strike: bool) -> Document | None:
    """A strike keeps its damage even if the rest is prose, since the rest only adds to a hit."""
    plain = _plain(text)
    if not is_strike:
        return _saved_against(plain)
    leading = _LEADING_DAMAGE.fullmatch(plain)
    damage, rest = (_parts(leading[1]) or {}, leading[2]) if leading else ({}, plain)
    if not rest:
        return damage
    if follow_up := _FOLLOW_UP.fullmatch(rest):
        return damage | {"follow-up": "grabbed" if follow_up[1] else follow_up[2] or follow_up[3]}
    if extra := read_standing(rest):
        return damage | extra
    more = _saved_against(re.sub(r"^on a hit,? ", "", rest))
    if more and "save" not in more and "damage" not in more:
        return damage | more
    if more and not (leading and _may_cover_the_damage(plain[leading.end(1) :], more)):
        return damage | {"rider": more}
    return damage | {"text": text} if damage else None


def read_standing(text: str) -> Document | None:
    extra = _EXTRA.fullmatch(_plain(text))
    return {"extra-damage": {extra[2] or extra[3]: extra[1]}} if extra else None


def read_common(text: str) -> Document | None:
    """The numbers that a card gives to a feature that the rules define."""
    plain = _plain(text)
    if sized := re.fullmatch(rf"({'|'.join(SIZES)})[;,] (.+)", plain):
        effect = _saved_against(sized[2])
        return effect and effect | {"largest": sized[1]}
    if block := re.fullmatch(r"(?:reduce (?:the )?damage (?:taken )?by )?(\d+)", plain):
        return {"blocks": block[1]}
    return _saved_against(plain) if plain else {}


def _plain(text: str) -> str:
    return " ".join(text.lower().split()).rstrip(".")


def _may_cover_the_damage(after_damage: str, rider: Document) -> bool:
    """In "5 damage and sickened (Will negates)", nothing says whether the save spares the damage too."""
    is_bare = after_damage.endswith(("negates)", "both)")) or rider.get("on-save") == "half"
    return after_damage.startswith(" ") and is_bare


def _saved_against(text: str) -> Document | None:
    saved = _SAVE.fullmatch(text)
    if not saved:
        return _parts(text)
    effect = _parts(saved[1])
    if not effect:
        return None
    save, named = {"save": saved[2], "on-save": saved[3]}, set(names_in(saved[4] or ""))
    besides_damage = {*effect.get("conditions", ()), *["persistent damage"] * ("persistent" in effect)}
    besides_damage |= {f"{move}ed" for move in ("push", "pull") if move in effect}
    if saved[3] == "half":
        return effect | save if named == besides_damage else None
    is_all = not named or named == {"both"} or (named == besides_damage and "damage" not in effect)
    return effect | save if is_all else None


def _parts(text: str) -> Document | None:
    effect: Document = {}
    place = 0
    while place < len(text):
        part = _PART.match(text, place)
        if not part or (part["damage"] and "damage" in effect):
            return None
        if part["damage"]:
            effect |= {"damage": part["damage"], "types": names_in(part["types"] or "")}
        elif part["lasting"]:
            effect.setdefault("persistent", {})[part["lasting_type"]] = part["lasting"]
        elif part["condition"]:
            effect.setdefault("conditions", []).append(part["condition"])
        else:
            effect[part["move"]] = part["squares"]
        place = part.end()
    return effect or None
