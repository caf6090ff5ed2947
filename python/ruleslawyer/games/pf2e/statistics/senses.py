"""A creature's senses: those of its stat block, ancestry and feats, then those that rules offer."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.inventory.choices import rules_of
from ruleslawyer.games.pf2e.item import Item
from ruleslawyer.games.pf2e.schemas.items import Feat, Origin
from ruleslawyer.games.pf2e.statistics.claims import Claim, constants, unless_replaced
from ruleslawyer.games.pf2e.statistics.modifier import STAT_BLOCK
from ruleslawyer.games.pf2e.statistics.totalling import STACKING
from ruleslawyer.games.pf2e.tables import table
from ruleslawyer.games.schema import Schema, Whole, at
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.condition import ALWAYS, NEVER, Condition, Truthy, Worded, all_of, any_of
from ruleslawyer.model.expression import Choose, Constant, Expression, Shown
from ruleslawyer.model.operators import GREATER, OTHERWISE
from ruleslawyer.model.source import Source
from ruleslawyer.model.statistic import Line, Statistic
from ruleslawyer.model.values import Value, is_number, plain

Acuity = Literal["precise", "imprecise", "vague"]
_UNLIMITED = Constant(None)
_FARTHEST = 1_000_000


class SenseOffer(NamedTuple):
    claim: Claim
    kind: str
    acuity: str = "precise"
    range: Expression = _UNLIMITED
    """In feet, or null for no limit."""
    forced: bool = False
    """It replaces an earlier sense of its kind, even a better one."""


class _Stored(Schema):
    type: str = ""
    acuity: Acuity = "precise"
    range: Whole | None = None
    special: dict[str, bool] = {}  # noqa: RUF012 (pydantic copies it)


class _Listed(Schema):
    senses: tuple[_Stored, ...] = at("system.perception.senses", ())


class _Subfeatures(Schema):
    senses: dict[str, _Stored] = at("system.subfeatures.senses", {})


def vision_of(creature: Creature) -> str:
    """The special vision of a character's ancestry, if it has any."""
    ancestry = creature.roles.get("ancestry")
    return sluggify(ancestry.record.aspect(Origin).vision).replace("normal", "") if ancestry else ""


def senses(creature: Creature) -> Statistic:
    known, kinds = table("senses"), dict[str, list[SenseOffer]]()
    for offer in (*_innate(creature), *creature.offers.of(SenseOffer)):
        acuity = "precise" if offer.kind in known["always_precise"] else offer.acuity
        reach = _UNLIMITED if offer.kind in known["unlimited"] else offer.range
        kinds.setdefault(offer.kind, []).append(offer._replace(acuity=acuity, range=reach))
    lines = [line for offers in kinds.values() for line in _lines(offers)]
    return Statistic("senses", "Senses", "Body", STACKING, lines, "list", selectors=frozenset(kinds))


def _lines(offers: list[SenseOffer]) -> Iterator[Line]:
    """Each sense replaces the one of its kind so far if it is keener, or if it reaches farther."""
    best: list[Expression] = []
    claims = []
    for claim, _, acuity, reach, forced in offers:
        merits = [Constant(table("senses")["acuities"].index(acuity)), OTHERWISE(reach, _FARTHEST)]
        if best and not forced:
            improves = any_of(*[Truthy(GREATER(new, old)) for new, old in zip(merits, best, strict=True)])
            claim = claim.provided("no-better", Worded(improves, "", "an earlier one is as keen, and reaches as far"))
        best = [Choose(claim.holds, new, old) for new, old in zip(merits, best or [Constant(-1)] * 2, strict=True)]
        claims.append(claim)
    for place, (claim, (_, kind, acuity, reach, _)) in enumerate(zip(claims, offers, strict=True), 1):
        name = kind.replace("-", " ").replace("low light", "low-light")
        name += f" ({acuity})" * (kind not in table("senses")["always_precise"])
        yield unless_replaced(claim._replace(slug=kind), claims[place:]).line(
            text=(name, Shown(reach, _in_feet)),
            details={**constants(sense=kind, acuity=acuity), "range": reach},
            remarks=[] if isinstance(reach, Constant) else [(("it reaches", Shown(reach, _in_feet)), reach)],
        )


def _in_feet(reach: Value) -> str:
    return f" {plain(reach)} feet" if is_number(reach) else ""


def _innate(creature: Creature) -> Iterator[SenseOffer]:
    for listed in creature.record.aspect(_Listed).senses:
        claim = Claim(Source(STAT_BLOCK), "", "Listed")
        yield SenseOffer(claim, sluggify(listed.type), listed.acuity, Constant(listed.range))
    if vision := vision_of(creature):
        ancestry = creature.roles["ancestry"]
        yield SenseOffer(Claim(ancestry.source, "", ancestry.name), vision)
    for feat in creature.of_type("feat") if creature.is_character else ():
        for kind, sense in _senses_of(feat).items():
            claim = Claim(feat.source, "", feat.name).provided("item-inactive", all_of(*feat.standing))
            claim = claim.provided("predicate-failed", _clause(creature, feat, kind, sense))
            yield SenseOffer(claim, kind, sense.acuity, Constant(sense.range))


def _senses_of(feat: Item) -> dict[str, _Stored]:
    system = feat.record.document.get("system")
    parts = system.get("subfeatures") if isinstance(system, dict) else None
    return feat.record.aspect(_Subfeatures).senses if isinstance(parts, dict) and parts.get("senses") else {}


def _clause(creature: Creature, feat: Item, kind: str, sense: _Stored) -> Condition:
    """The special clause of a feat that gives darkvision to those who already see in dim light."""
    lesser, better = (table("senses")["upgrade"][part] for part in ("lesser", "better"))
    if kind != better or not any(sense.special.values()):
        return ALWAYS
    taken, ancestry = feat.record.aspect(Feat).taken_at, creature.roles.get("ancestry")
    others = [other for other in creature.of_type("feat") if other is not feat]
    earlier = [other for other in others if taken is None or (other.record.aspect(Feat).taken_at or 1) <= taken]
    features = [other for other in others if other.common.category == "ancestryfeature" and ancestry]
    from_ancestry = vision_of(creature) == lesser or any(lesser in _senses_of(other) for other in features)
    from_origin = any(
        sluggify(str(raw.get("selector"))) == lesser
        for origin in creature.of_type("heritage", "background")
        for _, raw in rules_of(origin, "Sense")
    )
    ways = {
        "ancestry": (from_ancestry, f"`{lesser}` from the ancestry"),
        "llv": (
            from_ancestry or from_origin or any(lesser in _senses_of(other) for other in earlier),
            f"`{lesser}` from elsewhere",
        ),
        "second": (any(other.slug == feat.slug for other in earlier), f"{feat.name} a second time"),
    }
    return any_of(
        *[
            Worded(ALWAYS if is_so else NEVER, f"{creature.name} has {what}", f"{creature.name} does not have {what}")
            for way, (is_so, what) in ways.items()
            if sense.special.get(way)
        ]
    )
