"""What an item could change, read from its text, so that a search loads only those that could matter.

A hook is `selector:NAME`, `option:NAME`, `path:PATH` or `strike:SLUG`, where * stands for any text.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import accumulate
from typing import Any

from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.records import dig
from ruleslawyer.games.pf2e.slugs import effect_slug
from ruleslawyer.games.pf2e.tables import table, usual_path
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.options import Has, OptionComparison
from ruleslawyer.model.statistic import Statistic
from ruleslawyer.model.store import Read
from ruleslawyer.sources.entries import Document

Follow = Callable[[str], Document | None]
_ITSELF = re.compile(r"\{item\|_?id\}")
_SELECTION = re.compile(r"\{item\|flags\.\w+\.rulesSelections\.([\w-]+)\}")
_INJECTION = re.compile(r"\{[^{}]*\}")
_LONGEST_CHAIN = 4


def rules_in(document: Document) -> list[dict[str, Any]]:
    rules = dig(document, "system.rules")
    return [raw for raw in rules if isinstance(raw, dict)] if isinstance(rules, list) else []


def texts_at(document: Document, path: str) -> list[str]:
    found = dig(document, path)
    return [each for each in (found if isinstance(found, list) else [found]) if isinstance(each, str)]


def slug_of(document: Document) -> str:
    return "".join(texts_at(document, "system.slug")) or sluggify(str(document.get("name")))


def is_handwraps(document: Document) -> bool:
    return table("weapons")["handwraps"] in (slug_of(document), *texts_at(document, "system.traits.otherTags"))


def toggles_of(document: Document) -> Iterator[str]:
    for raw in rules_in(document):
        for option in texts_at(raw, "option") if raw.get("key") == "RollOption" and raw.get("toggleable") else ():
            yield option
            for each in raw["suboptions"] if isinstance(raw.get("suboptions"), list) else ():
                yield from (f"{option}:{value}" for value in texts_at(each, "value"))


def with_grants(document: Document, follow: Follow, depth: int = 0) -> Iterator[Document]:
    """An item, and all that it may grant or bring."""
    yield document
    for raw in rules_in(document) if depth < _LONGEST_CHAIN else ():
        for link in _links(raw):
            if granted := follow(link):
                yield from with_grants(granted, follow, depth + 1)


def _links(raw: dict[str, Any]) -> list[str]:
    field = {"ChoiceSet": ("choices", "value"), "Aura": ("effects", "uuid")}.get(str(raw.get("key")))
    if field and isinstance(raw.get(field[0]), list):
        return [link for each in raw[field[0]] for link in texts_at(each, field[1])]
    return texts_at(raw, "uuid") if raw.get("key") == "GrantItem" else []


def hooks_of(document: Document, follow: Follow, selections: Mapping[str, Any] = {}) -> set[str]:
    def filled(match: re.Match[str]) -> str:
        answer = selections.get(match[1])
        return answer if isinstance(answer, str) else "*"

    hooks = {hook for each in with_grants(document, follow) for hook in _own_hooks(each) if not _ITSELF.search(hook)}
    return {_INJECTION.sub("*", _SELECTION.sub(filled, hook)) for hook in hooks}


def _own_hooks(document: Document) -> Iterator[str]:
    known, kind = table("best")["reach"], str(document.get("type"))
    yield from known["by_type"].get(kind, ())
    for trait in texts_at(document, "system.traits.value"):
        yield from known["by_trait"].get(trait, ())
    if kind in ("effect", "condition"):
        yield f"option:self:{kind}:{effect_slug(slug_of(document))}"
    if isinstance(resilient := dig(document, "system.runes.resilient"), int) and resilient:
        yield from known["resilient"]
    if is_handwraps(document):
        yield from known["handwraps"]
    yield from (f"path:system.abilities.{each}.mod" for each in texts_at(document, "system.apex.attribute"))
    for raw in rules_in(document):
        yield from _rule_hooks(raw)


def _rule_hooks(raw: dict[str, Any]) -> Iterator[str]:
    known, key = table("best")["reach"], str(raw.get("key"))
    yield from known["by_key"].get(key, ())
    if key in known["by_selector"]:
        suffix = table("elements")["elements"][key].get("selector_suffix", "")
        for name in (*texts_at(raw, "selector"), *texts_at(raw, "selectors")):
            yield f"selector:{name.removesuffix(suffix)}{suffix}"
    elif key == "ActiveEffectLike":
        yield f"path:{usual_path(str(raw.get('path')), 'actor_aliases')}"
    elif key in ("RollOption", "ChoiceSet"):
        for name in texts_at(raw, "option") or texts_at(raw, "rollOption") or texts_at(raw, "slug"):
            yield f"option:{re.sub(r':-?[0-9]+$', '', name)}"
        yield from [f"path:flags.pf2e.{raw.get('flag', '*')}"] * bool(raw.get("actorFlag"))
    elif key == "ItemAlteration" and not _ITSELF.search(str(raw.get("itemId"))):
        altered = known["by_altered_type"]
        if raw.get("property") not in known["inert_properties"]:
            for kind in texts_at(raw, "itemType") or ("armor", "shield", "weapon"):
                yield from altered.get(kind, ())
    elif key == "Strike":
        names = texts_at(raw, "slug") or [*texts_at(raw, "baseType"), *texts_at(raw, "label")]
        yield from (f"strike:{sluggify(name.rpartition('.')[2])}" for name in (["fist"] if raw.get("fist") else names))
    elif key == "BattleForm":
        yield from (f"selector:{skill}" for skill in _skills(raw))


def _skills(data: Any) -> Iterator[str]:
    for key, part in data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ():
        yield from map(str, part) if key == "skills" and isinstance(part, dict) else _skills(part)


def hooks_wanted(parts: Iterable[object], creatures: Iterable[Creature]) -> set[str]:
    """The hooks by which an item could change these parts."""
    paths = {cell: path for creature in creatures for path, cell in creature.data.cells.items()}
    wanted: set[str] = set()
    for part in parts:
        if isinstance(part, Statistic):
            wanted |= {f"selector:{name}" for name in part.selectors}
        elif isinstance(part, Has):
            wanted |= _starts("option", part.option, ":")
        elif isinstance(part, OptionComparison):
            for side in (part.left, part.right):
                wanted |= _starts("option", side, ":") if isinstance(side, str) else set()
        elif isinstance(part, Read) and part.cell in paths:
            wanted |= _starts("path", paths[part.cell], ".")
    return wanted


def _starts(kind: str, name: str, separator: str) -> set[str]:
    return {f"{kind}:{start}" for start in accumulate(name.split(separator), lambda a, b: a + separator + b)}


def meets(hooks: Iterable[str], wanted: set[str]) -> bool:
    for hook in hooks:
        start, star, _ = hook.partition("*")
        end = hook.rpartition("*")[2]
        if any(each.startswith(start) and each.endswith(end) for each in wanted) if star else hook in wanted:
            return True
    return False
