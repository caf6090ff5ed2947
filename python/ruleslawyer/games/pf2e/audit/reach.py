"""Which statistics a selector reaches, and where two selectors meet, apart from any creature."""

import re
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from typing import Any, NamedTuple

from ruleslawyer.games.pf2e.audit.documents import audit_table
from ruleslawyer.games.pf2e.tables import ATTRIBUTES, RANKS, table

_PART = re.compile(r"\{(\w+)\}")
Parts = tuple[tuple[str, str], ...]


class Reach(NamedTuple):
    """A selector as a domain of one statistic."""

    statistic: str
    place: int
    """Among the statistic's domains, in the order in which Foundry collects them."""
    parts: Parts
    """What it takes the statistic to be about, such as a melee weapon."""
    is_shared: bool
    """The statistic itself has the domain, and not only its check or its DC."""
    is_pretested: bool


class _Template(NamedTuple):
    text: str
    reach: Reach


@cache
def _values() -> dict[str, list[str]]:
    listed = {"attribute": list(ATTRIBUTES), "rank": RANKS, "tradition": table("creature")["traditions"]}
    return {**listed, **audit_table("reach")["values"]}


def _filled(text: str, parts: Mapping[str, str]) -> str:
    return _PART.sub(lambda match: parts.get(match[1], match[0]), text)


def _templates_of(entry: Mapping[str, Any], parts: Mapping[str, str]) -> Iterator[_Template]:
    lists = [name.split(".") for name in entry.get("from", ())]
    domains = [(text, section != "uses") for section, kind in lists for text in table("domains")[section][kind]]
    domains += [(text, True) for text in entry.get("more", ())]
    is_check = ("check", False) in domains
    for place, (text, is_shared) in enumerate(domains):
        if all(parts.get(name) != "" for name in _PART.findall(text)):
            is_pretested = (is_shared or is_check) if entry.get("pretested", True) or not is_shared else False
            reach = Reach(_filled(entry["name"], parts), place, (), is_shared, is_pretested)
            yield from _expanded(_filled(text, parts), reach, _values() | entry.get("values", {}))


def _expanded(text: str, reach: Reach, values: Mapping[str, list[str]]) -> Iterator[_Template]:
    name = next((name for name in _PART.findall(text) if name in values), None)
    if name is None:
        yield _Template(text, reach)
    for value in values[name] if name else ():
        yield from _expanded(
            text.replace(f"{{{name}}}", value), reach._replace(parts=(*reach.parts, (str(name), value))), values
        )


@cache
def _templates() -> tuple[_Template, ...]:
    found: list[_Template] = []
    for entry in audit_table("reach")["statistics"]:
        each = table("creature")[entry["each"]] if "each" in entry else [None]
        for slug in each:
            own = {"slug": slug, "attribute": each[slug] if isinstance(each, dict) else ""} if slug else {}
            found += _templates_of(entry, own | entry.get("parts", {}))
    return tuple(found)


@cache
def _by_text() -> dict[str, list[Reach]]:
    found: dict[str, list[Reach]] = {}
    for text, reach in _templates():
        found.setdefault(text, []).append(reach)
    return found


@cache
def _open_endings() -> list[tuple[str, str, list[Reach]]]:
    """The templates that start with a name, as the part, the text after it and its reaches. The longest are first."""
    found = [(match[1], text[match.end() :], each) for text, each in _by_text().items() if (match := _PART.match(text))]
    return sorted((each for each in found if each[1]), key=lambda each: -len(each[1]))


@cache
def statistics() -> dict[str, int]:
    """Every statistic's name, with its place in the table."""
    return {name: place for place, name in enumerate(dict.fromkeys(each.reach.statistic for each in _templates()))}


@lru_cache(maxsize=4096)
def reached(selector: str) -> tuple[Reach, ...]:
    """A selector that the table does not know, such as a special statistic's, reaches a statistic of its own name."""
    if "{" not in selector and selector in _by_text():
        return tuple(_by_text()[selector])
    fitting = [each for each in _open_endings() if selector.endswith(each[1]) and selector != each[1]]
    found: dict[str, Reach] = {}
    for part, ending, reaches in fitting:
        if ending == fitting[0][1]:
            name, value = (
                "weapon" if part in audit_table("reach")["weapon_names"] else part,
                selector.removesuffix(ending),
            )
            for reach in reaches:
                # Of the domains that a name could be, a slug's is meant, unless the name looks like an id.
                if (part == "id") == bool(re.fullmatch(r"\*|\w{16}", value)) or len(fitting) == 1:
                    found.setdefault(reach.statistic, reach._replace(parts=((name, value),)))
    return tuple(found.values()) or (Reach(selector, 0, (), True, True),)


def only_names_a_statistic(selector: str) -> bool:
    """It is what a statistic is called here, as `lore` is, but no roll has it as a domain."""
    return selector in statistics() and selector not in _by_text() and not any(each.parts for each in reached(selector))


def joined(first: Parts, second: Parts) -> Parts | None:
    """What one roll would have to be about for both, if it can be. `*` is whatever a player chose."""
    both = dict(first)
    for name, value in second:
        if both.get(name, "*") == "*":
            both[name] = value
        elif value not in ("*", both[name]):
            return None
    return tuple(both.items())


@lru_cache(maxsize=65536)
def meetings(first: str, second: str) -> tuple[tuple[Reach, Reach], ...]:
    """Each statistic that both selectors reach in one roll."""
    others = {reach.statistic: reach for reach in reversed(reached(second))}
    pairs = ((reach, others[reach.statistic]) for reach in reached(first) if reach.statistic in others)
    return tuple((mine, other) for mine, other in pairs if joined(mine.parts, other.parts) is not None)


def meet(first: str, second: str) -> bool:
    return bool(meetings(first, second))


def statistics_of(selector: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(reach.statistic for reach in reached(selector)))


@lru_cache(maxsize=256)
def selectors_of(statistic: str) -> frozenset[str]:
    """The selectors that reach a statistic, or none if it is unknown.

    Those of one weapon or lore are included only if the name gives it, as `attack:longsword` and `sailing-lore` do.
    """
    family, _, name = statistic.partition(":")
    if statistic in statistics():
        family, name = statistic, ""
    elif statistic.endswith("-lore"):
        family, name = "lore", statistic.removesuffix("-lore")
    parts = dict.fromkeys([*audit_table("reach")["weapon_names"], "topic"], name.partition(":")[0]) if name else {}
    filled = (_filled(text, parts) for text, reach in _templates() if reach.statistic == family)
    return frozenset(text for text in filled if "{" not in text)
