"""An export's ranks, and the bonuses that it has summed up."""

from collections.abc import Iterator

from ruleslawyer.games.pf2e.named.assembly import upgrade
from ruleslawyer.games.pf2e.named.lookup import GEAR
from ruleslawyer.games.pf2e.named.pathbuilder.reader import Reader, is_blank, words
from ruleslawyer.games.pf2e.named.record import Gap
from ruleslawyer.games.pf2e.steps.base import lore_slug
from ruleslawyer.games.pf2e.tables import RANKS, SAVES, SKILLS, table
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.values import signed
from ruleslawyer.sources.entries import Document


def add_ranks(reader: Reader) -> None:
    build, known = reader.build, table("creature")

    def ranks(*names: str) -> Document:
        return {name: {"rank": (build.proficiencies.get(name) or 0) // 2} for name in names}

    defenses = ranks(*(name for name in known["defense_categories"] if name in build.proficiencies))
    proficiencies = {"attacks": ranks(*known["attack_categories"]) | dict(_specific(reader)), "defenses": defenses}
    reader.system |= ranks("perception") | {"skills": ranks(*SKILLS), "saves": ranks(*SAVES)}
    reader.system["proficiencies"] = proficiencies
    reader.flags["ranksAreFinal"] = True
    for lore in sorted(build.lores, key=lambda lore: -lore.bonus):
        if not is_blank(lore.name):
            reader.add_lore(lore.name, lore.bonus // 2)
    if (rank := ranks("classDC")["classDC"]["rank"]) > 1:
        path = f"system.proficiencies.classDCs.{reader.class_slug}.rank"
        reader.add_rules("The export’s class DC", [upgrade(path, rank)])


def _specific(reader: Reader) -> Iterator[tuple[str, Document]]:
    for rank, names in sorted(reader.build.specific_proficiencies.items(), key=lambda pair: RANKS.index(pair[0])):
        for name in names:
            slug = sluggify(name)
            weapon = reader.find(name, GEAR)
            base = (weapon.physical.base if weapon and weapon.physical else "") or slug
            is_group = weapon is None and slug in table("damage")["specializations"]
            yield f"weapon-group-{slug}" if is_group else f"weapon-base-{base}", {"rank": RANKS.index(rank)}


def add_bonuses(reader: Reader) -> None:
    """These are what the feats and the gear come to, so they count only where those cannot be read."""
    build = reader.build
    listed = [(name, kind, value) for name, mods in build.mods.items() for kind, value in mods.items() if value]
    if not reader.is_bare:
        if shown := ", ".join(f"{name} {signed(value)}" for name, _, value in listed):
            reader.remarks.notes.append(f"The export’s bonuses ({shown}) count only where an item gives them.")
        return
    sums = {"hp": build.extra_hit_points, "hp-per-level": build.extra_hit_points_per_level}
    sums["land-speed"] = build.extra_speed
    rules = [_modifier(selector, "untyped", value) for selector, value in sums.items() if value]
    rules += words("speed_counts_gear")
    worn = next((each.category for each in build.armor if each.worn and each.category != "shield"), "unarmored")
    for name, kind, value in listed:
        slug, bonus_type = sluggify(name), sluggify(kind).partition("-")[0]
        if slug.removesuffix("-armor") in table("creature")["defense_categories"]:
            rules += [_modifier("ac", bonus_type, value)] * (slug.removesuffix("-armor") == worn)
        elif slug in (*SKILLS, *SAVES, "perception") or slug == lore_slug(slug):
            rules.append(_modifier(slug, bonus_type, value))
        else:
            reader.remarks.gaps.append(Gap(f"{name} {signed(value)}", "it is not known what this bonus applies to"))
    reader.add_rules("The export’s bonuses", rules)


def _modifier(selector: str, kind: str, value: int) -> Document:
    kind = kind if kind in ("item", "status", "circumstance") else "untyped"
    return {
        "key": "FlatModifier",
        "slug": f"export-{selector}-{kind}",
        "selector": selector,
        "type": kind,
        "value": value,
    }
