"""A published card's heading, stats and last line. What is not regular stays as prose."""

import re
from typing import Any

from pydantic import Field

from ruleslawyer.games.p2v.published.defenses import read_defenses
from ruleslawyer.games.p2v.published.features import read_feature
from ruleslawyer.games.p2v.published.spells import read_casting
from ruleslawyer.games.p2v.tables import SKILLS, TABLES, usual_name
from ruleslawyer.games.schema import Schema, validated
from ruleslawyer.sources.entries import Document

_UPGRADE = re.compile(r" \[(?:upgrade|add[ -]on)\]$")
_LEGACY_DECK = "cards.html"


class _PrintedFeature(Schema):
    name: str
    uses: str = ""
    action: str = ""
    text: str = ""


class _Printed(Schema):
    name: str
    points: str | int
    alignment_symbol: str = Field("", alias="alignment_symbol")
    card_file: str = Field("", alias="card_file")
    tagline: str
    stats: dict[str, str | int]
    features: tuple[_PrintedFeature, ...] = ()
    standard_features: str = Field("", alias="standard_features")


def in_our_format(document: Document, file: str) -> Document:
    """A number that cannot be read is passed on as printed, so that validation names it."""
    printed = validated(_Printed, document, file)
    size, *words = printed.tagline.replace(",", " ").split() or [""]
    card: dict[str, Any] = {
        "name": printed.name,
        "points": _number(str(printed.points).removesuffix("pts")),
        "alignment": _alignment(printed.alignment_symbol),
        "size": size,
        "traits": words[:-1],
        "level": _number(words[-1]) if words else None,
        "features": [],
        "upgrades": [],
        "spells": [],
        "skills": [],
    }
    for label, value in printed.stats.items():
        _add_stat(card, label, str(value))
    for feature in printed.features:
        casting = read_casting(feature.name, feature.text, is_legacy=printed.card_file == _LEGACY_DECK)
        if casting and not (feature.uses or feature.action or "caster" in card):
            card["caster"], card["spells"] = casting
        else:
            read = read_feature(_UPGRADE.sub("", feature.name), feature.uses, feature.action, feature.text)
            card["upgrades" if _UPGRADE.search(feature.name) else "features"].append(read)
    for part in filter(None, map(str.strip, printed.standard_features.split(";"))):
        _add_standard(card, part)
    return card


def _number(text: str) -> int | str:
    return int(text) if re.fullmatch(r"\s*[-+]?\d{1,9}\s*", text) else text


def _alignment(symbol: str) -> str:
    return next((name for name, row in TABLES["alignments"].items() if row["symbol"] in symbol), symbol)


def _add_stat(card: dict[str, Any], label: str, value: str) -> None:
    for mode, symbol in TABLES["modes"].items():
        if symbol in value:
            card.setdefault("modes", []).append(mode)
            value = value.replace(symbol, "")
    if second := re.fullmatch(r"(\d+) \[(\d+)\]", value):
        card["features"].append({"name": f"Second {label}", "text": f"{label} {second[2]}, when a feature says so."})
        value = second[1]
    card[usual_name(label)] = _number(value)


def _add_standard(card: dict[str, Any], part: str) -> None:
    if not re.match(r"(?i)(immun|resist|weak)", part):
        for name in filter(None, map(str.strip, part.split(","))):
            card["skills" if usual_name(name) in SKILLS else "features"].append(name)
    elif (defenses := read_defenses(part)) is None:
        card["features"].append({"name": "Defenses", "text": part})
    else:
        for field, found in defenses.items():
            earlier = card.get(field, type(found)())
            card[field] = earlier | found if isinstance(found, dict) else earlier + found
