"""An export's ancestry, heritage, background, class and deity, with its attribute boosts."""

from collections import Counter
from collections.abc import Sequence

from ruleslawyer.games.pf2e.named.assembly import fixed_boosts, selections
from ruleslawyer.games.pf2e.named.pathbuilder.reader import Reader, is_blank
from ruleslawyer.games.pf2e.named.record import Gap
from ruleslawyer.games.pf2e.records import ItemRecord
from ruleslawyer.games.pf2e.schemas.items import Origin
from ruleslawyer.games.pf2e.schemas.pathbuilder import Breakdown, Build
from ruleslawyer.games.pf2e.tables import SIZES, table
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.sources.entries import Document

_LAST_WHOLE_BOOST = 18


def add_origins(reader: Reader) -> None:
    build = reader.build
    boosts = _sound_breakdown(build)
    key = next(iter(boosts.class_boosts if boosts else ()), build.key_attribute)
    reader.system["details"] = {"keyability": {"value": key}}
    if boosts:
        reader.system["build"] = {"attributes": {"boosts": {str(at): list(b) for at, b in boosts.by_level.items()}}}
    else:
        reader.system["abilities"] = {name: {"value": score} for name, score in build.abilities.scores.items()}
    figures: dict[str, Document] = {
        "ancestry": {
            "hp": build.ancestry_hit_points,
            "speed": build.speed,
            "size": list(SIZES)[build.size],
            "traits": {"value": [sluggify(build.ancestry)]},
        },
        "class": {"hp": build.class_hit_points},
    }
    names = (build.ancestry, build.heritage, build.background, build.class_name, build.deity)
    for kind, name in zip(("ancestry", "heritage", "background", "class", "deity"), names, strict=True):
        record, choice = None, ""
        if not is_blank(name):
            record, choice = reader.resolve_with_choice(name, kind)
        elif kind in ("heritage", "deity"):
            continue
        if record is None and kind == "deity":  # A stand-in would keep a class from asking for one.
            continue
        record = record or reader.stand_in(name or f"No {kind}", kind, figures.get(kind, {}))
        changes = _boost_changes(record, boosts) if boosts else {}
        if kind == "class":
            reader.class_slug = record.slug
            changes = {"keyAbility": {"selected": key} | ({} if _allows(record, key) else {"value": [key]})}
        reader.roles[kind] = reader.add(record, changes)
        reader.mention(choice, reader.roles[kind])
    reader.mention(list(SIZES.values())[build.size], reader.roles["ancestry"], is_owned=True)
    if not is_blank(build.dual_class):
        reader.remarks.gaps.append(Gap(build.dual_class, "a second class is not evaluated, apart from its ranks"))


def _allows(record: ItemRecord, key: str | None) -> bool:
    slot = record.aspect(Origin).key_attribute
    return key is None or (slot is not None and key in slot.value)


def _sound_breakdown(build: Build) -> Breakdown | None:
    """The boosts, if they account for the scores. Rolled scores, apex items and gradual boosts do not."""
    boosts = build.abilities.breakdown
    if boosts is None or len(boosts.class_boosts) != 1:
        return None
    if any(chosen and level not in table("creature")["boost_levels"] for level, chosen in boosts.by_level.items()):
        return None
    counts = Counter[str]([*boosts.ancestry_free, *boosts.ancestry_boosts, *boosts.background_boosts])
    counts.update(
        [*boosts.class_boosts, *(b for at, some in boosts.by_level.items() if at <= build.level for b in some)]
    )
    counts.subtract(boosts.ancestry_flaws)
    for attribute, score in build.abilities.scores.items():
        whole = 10 + 2 * counts[attribute]
        if score != min(whole, (whole + _LAST_WHOLE_BOOST) // 2):
            return None
    return boosts


def _boost_changes(record: ItemRecord, boosts: Breakdown) -> Document:
    if record.common.type == "ancestry":
        chosen = [*boosts.ancestry_boosts, *boosts.ancestry_free]
        flaws = [slot.chosen for slot in record.aspect(Origin).flaws.values() if slot.chosen]
        if sorted(flaws) == sorted(boosts.ancestry_flaws) and (changes := _fitted(record, chosen)):
            return changes
        return {"alternateAncestryBoosts": chosen, "voluntary": {"flaws": list(boosts.ancestry_flaws)}}
    if record.common.type == "background":
        slots = {f"-={key}": None for key in record.aspect(Origin).boosts}
        own = {f"own{place}": {"value": [each]} for place, each in enumerate(boosts.background_boosts)}
        return _fitted(record, boosts.background_boosts) or {"boosts": slots | own}
    return {}


def _fitted(record: ItemRecord, chosen: Sequence[str]) -> Document | None:
    slots = record.aspect(Origin).boosts
    fixed, selected = fixed_boosts(slots), selections(slots, chosen)
    is_exact = selected is not None and set(fixed) <= set(chosen) and len(fixed) + len(selected) == len(chosen)
    return {"boosts": selected} if is_exact else None
