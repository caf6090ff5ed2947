"""What a character has from its species and its first class."""

import re
from collections.abc import Sequence
from dataclasses import replace

from ruleslawyer.games.swse.builds import names, slots
from ruleslawyer.games.swse.builds.lexicon import Term
from ruleslawyer.games.swse.builds.names import ADVANCEMENT, plain
from ruleslawyer.games.swse.builds.records import POWER_SUITE, grants_in
from ruleslawyer.games.swse.builds.syllabus import SagaSyllabus, needs_of
from ruleslawyer.games.swse.schemas.content import Species, Trait
from ruleslawyer.games.swse.tables import SKILLS
from ruleslawyer.model.career import Gain, Grant, Pick
from ruleslawyer.model.requirement import NOTHING, Owns, every

SPECIES, FIRST_CLASS = "species", "first class"
SPARE_SKILL = "trait:bonus-trained-skill"
_FREE_FEAT = re.compile(r"\b(one|an?) (bonus|extra|additional) feat at", re.I)
_BONUS_FEAT = "bonus-feat"
_DROID_RULE = {"type": "setOption", "option": names.DROID}


def species_pick(
    syllabus: SagaSyllabus, species: Species, others: Sequence[Trait] = (), *, size: str = "", is_droid: bool = False
) -> Pick:
    """`others` are traits that one character has besides."""
    traits = [*species.traits, *species.described_traits, *others]
    usual = [plain(name) for name in ADVANCEMENT["species_traits"].get(species.name, ())]
    slugs = {*usual, *(plain(trait.name) for trait in traits)}
    rules = [rule for trait in traits for rule in trait.rules if isinstance(rule, dict)]
    is_droid = is_droid or plain(species.name).endswith("droid") or any(_DROID_RULE.items() <= r.items() for r in rules)
    size = (size or species.size).lower()
    gains = [
        *map(Gain, dict.fromkeys([f"species:{plain(species.name)}", names.DROID if is_droid else names.LIVING])),
        Gain(names.SIZE, names.SIZE_ORDER.index(size if size in names.SIZE_ORDER else "medium") + 1),
        *(Gain(f"trait:{slug}") for slug in sorted(slugs)),
        *(Gain(_free_of(trait)) for trait in ADVANCEMENT["withheld_by"] if plain(trait) not in slugs),
        *[Gain(names.POWERS, is_sure=False)] * any(POWER_SUITE.search(trait.description) for trait in traits),
    ]
    stated = grants_in(rules)
    found = [(syllabus.lexicon.find(kind, name), is_sure) for kind, name, is_sure in stated if name != _BONUS_FEAT]
    grants = [Grant(term.key) for term, is_sure in found if term and is_sure]
    gains += [Gain(term.key, is_sure=False) for term, is_sure in found if term and not is_sure]
    for trait in traits:
        terms = _feats_named(syllabus, trait.description)
        if len(terms) == 1 and plain(trait.name) == _BONUS_FEAT:
            grants.append(Grant(terms[0].key))
        elif len(terms) == 1 and plain(trait.name) == f"conditional-{_BONUS_FEAT}" and terms[0].choice in SKILLS:
            grants.append(Grant(terms[0].key, 0, needs_of(syllabus.pick(terms[0].key).demands)))
        else:
            gains += [Gain(term.key, is_sure=False) for term in terms]
    has_feat = _BONUS_FEAT in (*usual, *(name for _, name, _ in stated))
    has_feat = has_feat or any(_FREE_FEAT.search(trait.description) for trait in traits)
    return Pick(
        f"species:{plain(species.name)}",
        species.name,
        gains=gains,
        grants=list(dict.fromkeys(grants)),
        opens=[Grant(slots.SPECIES_FEAT)] * has_feat,
        fits={SPECIES: NOTHING},
        cost=0,
    )


def _free_of(trait: str) -> str:
    """A plan may choose its species, and can only test for what a choice gives."""
    return f"trait:not-{plain(trait)}"


def _feats_named(syllabus: SagaSyllabus, prose: str) -> list[Term]:
    """The feats in a trait that speaks of a bonus feat."""
    if "bonus feat" not in prose.lower():
        return []
    bases = sorted(
        {term.base for term in syllabus.lexicon.items if term.kind == "feat" and term.base in prose}, key=len
    )
    pattern = rf"\b(?:{'|'.join(map(re.escape, reversed(bases)))})\b(?: \((?:[^()]|\([^()]*\))*\))?"
    terms = (syllabus.lexicon.find("feat", name) for name in (re.findall(pattern, prose) if bases else ()))
    return list(dict.fromkeys(term for term in terms if term))


def first_class_pick(syllabus: SagaSyllabus, slug: str, species: Pick | None = None) -> Pick:
    """Without a species, the feats that one could withhold are granted on a condition."""
    record, grants = syllabus.classes[slug], []
    for term, is_starred in syllabus.starting_feats(record):
        bars = [
            Owns(_free_of(trait))
            for trait, feats in ADVANCEMENT["withheld_by"].items()
            if term in (syllabus.lexicon.find("feat", name) for name in feats)
        ]
        if species:
            if any(Gain(bar.option) not in species.gains for bar in bars):
                continue
            bars = []
        needs = needs_of(syllabus.pick(term.key).demands) if is_starred else NOTHING
        grants.append(Grant(term.key, 0, every(needs, *bars)))
    opens = [Grant(kind) for kind in slots.opened_by(record, 1, is_first_class=True)]
    return replace(syllabus.pick(f"class:{slug}"), grants=grants, opens=opens, fits={FIRST_CLASS: NOTHING}, cost=0)
