"""`differs-from-text`: a rule whose type, value or Speed contradicts its item's description."""

import html
import re
from collections.abc import Iterator
from typing import NamedTuple

from ruleslawyer.errors import shortened
from ruleslawyer.games.pf2e.audit.documents import audit_table, description
from ruleslawyer.games.pf2e.audit.fields import texts
from ruleslawyer.games.pf2e.audit.form.content import Flaw, checked_pieces
from ruleslawyer.games.pf2e.audit.form.known_selectors import CORE_STATISTICS
from ruleslawyer.model.fault import Fault
from ruleslawyer.model.survey import Piece, Survey, SurveyedRule

_TAG = re.compile(r"<[^<>]*>")
_LINK = re.compile(r"@UUID\[[^\[\]]*?([^.\[\]]*)\](?:\{([^{}]*)\})?")
_TYPES = ("circumstance", "item", "status")
_KIND = (
    rf"(?=[-+cis])(?:(?P<sign>[-+])(?P<size>\d{{1,3}})(?:-foot)? )?(?P<type>{'|'.join(_TYPES)}) (?P<word>bonus|penalty)"
)
# Its target ends with the sentence, or where another bonus or penalty starts.
_PROMISE = re.compile(rf"{_KIND} (?:to|on) (?P<target>(?:(?![-+]\d|\b\w+ (?:bonus|penalty))[^.;:])*)", re.IGNORECASE)


class _Promise(NamedTuple):
    """A bonus or penalty that a text gives."""

    words: str
    size: int | None
    type: str
    is_penalty: bool
    target: str


def text_differences(survey: Survey) -> Iterator[Fault]:
    for piece in survey.shared(checked_pieces):
        if not piece.rules:
            continue
        rules = [rule for rule in piece.rules if rule.phase and rule.key in ("FlatModifier", "BaseSpeed")]
        markup = description(piece) if rules else ""
        text = _plain(markup) if any(word in markup for word in ("bonus", "penalty", "Speed", "speed")) else ""
        promises = list(map(_promise, _PROMISE.finditer(text)))
        for rule in rules if text else ():
            if flaw := _speed_flaw(rule, text) if rule.key == "BaseSpeed" else _modifier_flaw(rule, text, promises):
                yield flaw.of(rule, "differs-from-text")


def _promise(match: re.Match[str]) -> _Promise:
    is_penalty = match["sign"] == "-" or match["word"].lower() == "penalty"
    size = int(match["size"]) if match["size"] else None
    return _Promise(match[0].strip(), size, match["type"].lower(), is_penalty, match["target"])


def _plain(markup: str) -> str:
    text = _TAG.sub(" ", markup.replace("</p>", ".").replace("</li>", "."))
    text = html.unescape(_LINK.sub(lambda link: link[2] or link[1], text))
    return " ".join(text.replace("–", "-").replace("−", "-").split())


def _modifier_flaw(rule: SurveyedRule, text: str, promises: list[_Promise]) -> Flaw | None:
    value, kind = rule.raw.get("value"), rule.raw.get("type") or "untyped"
    if not promises or kind not in (*_TYPES, "untyped") or value == 0:
        return None
    is_penalty = str(value).startswith("-")
    about = [each for each in promises if _is_about(rule, each) and not _is_kept(rule, each)]
    fitting = [each for each in about if each.is_penalty == is_penalty]
    if not isinstance(value, int):
        return _type_flaw(rule, str(kind), text, fitting)
    opposite = [each for each in about if (each.size, each.type) == (abs(value), kind)]
    if opposite and not fitting and ("penalty" if is_penalty else "bonus") not in text:
        return _flaw("value", opposite[0].words, value, -value)
    same_size = [each for each in fitting if each.size in (None, abs(value))]
    if flaw := _type_flaw(rule, str(kind), text, same_size):
        return flaw
    sizes = {each.size for each in fitting if each.type == kind}
    if len(sizes) == 1 and (size := sizes.pop()) and not _may_give(rule.piece, text, abs(value)):
        words = next(each.words for each in fitting if each.type == kind)
        return _flaw("value", words, value, -size if is_penalty else size)
    return None


def _type_flaw(rule: SurveyedRule, kind: str, text: str, promises: list[_Promise]) -> Flaw | None:
    types = {each.type for each in promises}
    if len(types) != 1 or kind in types or re.search(rf"\b{kind} (bonus|penalt)", text, re.IGNORECASE):
        return None
    is_extra_damage = kind == "untyped" and (rule.raw.get("damageType") or rule.raw.get("damageCategory"))
    # An increase has no type.
    is_increase = kind == "untyped" and re.search(rf"increase[^.]* by {re.escape(str(rule.raw.get('value')))}\b", text)
    return None if is_extra_damage or is_increase else _flaw("type", promises[0].words, kind, promises[0].type)


def _is_about(rule: SurveyedRule, promise: _Promise) -> bool:
    wording = audit_table("wording")["selectors"]
    patterns = [name if name in CORE_STATISTICS else wording.get(name) for name in texts(rule.raw.get("selector"))]
    return any(re.search(pattern, promise.target, re.IGNORECASE) for pattern in patterns if pattern)


def _is_kept(rule: SurveyedRule, promise: _Promise) -> bool:
    """Another rule of the item gives just what the text promises, so this one is about something else."""
    size = promise.size and (-promise.size if promise.is_penalty else promise.size)
    return any(
        other.raw.get("type") == promise.type and size in (None, other.raw.get("value")) and _is_about(other, promise)
        for other in rule.piece.rules
        if other is not rule and other.key == "FlatModifier"
    )


def _may_give(piece: Piece, text: str, number: int) -> bool:
    """The number is in the text after all, or the text or the rules work it out."""
    return bool(
        re.search(rf"[-+]{number}\b|\b{number}[- ]f(oo|ee)t", text)
        or re.search(audit_table("wording")["scaling"], text, re.IGNORECASE)
        or any(rule.key == "AdjustModifier" for rule in piece.rules)
    )


def _speed_flaw(rule: SurveyedRule, text: str) -> Flaw | None:
    value, kind = rule.raw.get("value"), re.escape(str(rule.raw.get("selector")).removesuffix("-speed"))
    pattern = rf"{kind} speed of (\d{{1,4}}) feet|(\d{{1,4}})-foot {kind} speed"
    found = {int(each[1] or each[2]): each[0] for each in re.finditer(pattern, text, re.IGNORECASE)}
    if not isinstance(value, int) or len(found) != 1 or _may_give(rule.piece, text, value):
        return None
    ((feet, words),) = found.items()
    return _flaw("value", words, value, feet)


def _flaw(field: str, words: str, has: str | int, said: str | int) -> Flaw:
    quoted = shortened(words, 100)
    message = f"The description says “{quoted}”, and the rule's {field} is {has}."
    witness = {"text": quoted, "text_says": said, "rule_says": has}
    return Flaw(field, message, witness, f"Set `{field}` to {said}, or correct the description.")
