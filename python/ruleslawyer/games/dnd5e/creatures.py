"""Reads a creature, with a copy of each of its features."""

from collections import Counter
from dataclasses import dataclass

from ruleslawyer.errors import RulesLawyerError, did_you_mean
from ruleslawyer.games.dnd5e.catalogue import FEATURE, GAME, is_stat_block
from ruleslawyer.games.dnd5e.feature_reading import read_feature, require_sound
from ruleslawyer.games.dnd5e.features import Held
from ruleslawyer.games.dnd5e.schemas.creature import Creature, FeatureUse
from ruleslawyer.games.dnd5e.schemas.features import WrittenFeature
from ruleslawyer.games.dnd5e.srd.translation import translated
from ruleslawyer.games.schema import validated
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.sources.entries import Document
from ruleslawyer.sources.library import Library


@dataclass(frozen=True, eq=False)
class Monster:
    written: Creature
    features: tuple[Held, ...]
    file: str


def read_monster(document: Document, file: str, library: Library) -> Monster:
    written = validated(Creature, translated(document, file) if is_stat_block(document) else document, file)
    seen: Counter[str] = Counter()
    features = []
    for index, use in enumerate(written.features):
        features.append(held(use, written.name, library, file, f"features[{index}]", seen))
    return Monster(written, tuple(features), file)


def held(use: FeatureUse, holder: str, library: Library, file: str, place: str, seen: Counter[str]) -> Held:
    """`seen` counts the slugs so far, so that two copies of a feature can be told apart."""
    written = (
        use.feature if isinstance(use.feature, WrittenFeature) else find_feature(use.feature, library, file, place)
    )
    if use.recharge:
        subfeatures = tuple(each.model_copy(update={"recharge": use.recharge}) for each in written.subfeatures)
        written = written.model_copy(update={"subfeatures": subfeatures})
    if use.conditions or use.omits:
        narrowed = [e.model_copy(update={"conditions": e.conditions + use.conditions}) for e in written.subfeatures]
        omits = "; ".join(filter(None, (written.omits, use.omits)))
        written = written.model_copy(update={"subfeatures": tuple(narrowed), "omits": omits})
    feature, name = read_feature(written), use.name or written.name
    require_sound(feature, file, f"{place} ({name})")
    seen[slug := sluggify(name)] += 1
    slug = slug if seen[slug] == 1 else f"{slug}-{seen[slug]}"
    return Held(feature, name, slug, holder, use.variables, sluggify(use.pool))


def find_feature(name: str, library: Library, file: str, place: str) -> WrittenFeature:
    found = [entry for entry in library.find(GAME, sluggify(name)) if entry.listing.type == FEATURE]
    if not found:
        names = [entry.listing.name for entry in library.entries(GAME) if entry.listing.type == FEATURE]
        raise RulesLawyerError(f"no feature is called “{name}”.{did_you_mean(name, names)}", file=file, place=place)
    entry = max(found, key=lambda each: each.source)
    return validated(WrittenFeature, library.document(entry), entry.file, entry.listing.name)
