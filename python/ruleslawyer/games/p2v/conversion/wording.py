"""The parts of a card besides its stats, as a card prints them."""

from ruleslawyer.games.p2v.schemas.card import Card, Effect, Feature


def lines_of(card: Card, from_spellbook: list[str]) -> list[tuple[str, str]]:
    caster = card.caster
    standing = {
        "Mode": ", ".join(card.modes),
        "Skills": ", ".join(card.skills),
        "Immune": ", ".join(card.immune),
        "Resist": ", ".join(f"{name} {dice}d6" for name, dice in card.resist.items())
        + f" (all except {', '.join(card.resist_except)})" * bool(card.resist_except),
        "Weak": ", ".join(f"{name} {amount}" for name, amount in card.weak.items()),
        "Caster": _joined(caster.tradition, f"rank {caster.rank}", caster.slots and f"slots {caster.slots}")
        if caster
        else "",
    }
    features = [
        (each.name, _feature(each) or "a common feature")
        for each in card.features + card.spells
        if not each.text and each.name not in from_spellbook
    ]
    features += [("Spell list", ", ".join(from_spellbook))] * bool(from_spellbook)
    return [(label, words) for label, words in standing.items() if words] + features


def _joined(*parts: object) -> str:
    return ", ".join(str(part) for part in parts if part)


def _feature(feature: Feature) -> str:
    return _joined(
        feature.cost and f"{feature.cost} AP",
        feature.once_per_turn and "once a turn",
        feature.uses and f"{feature.uses} {'a day' if feature.recovers == 'daily' else 'an encounter'}",
        feature.cantrip and "at will",
        feature.largest and f"{feature.largest} or smaller",
        feature.melee and f"melee {feature.melee}",
        feature.ranged and f"ranged {feature.ranged}" + f"/{feature.long_range}" * bool(feature.long_range),
        feature.area and f"{feature.area.shape} {feature.area.size}",
        feature.strike and "strike",
        _effect(feature),
        feature.rider and f"then {_effect(feature.rider)}",
        feature.follow_up and f"{' or '.join(feature.follow_up)} for 1 AP more",
    )


def _effect(effect: Effect) -> str:
    words = _joined(
        effect.damage and f"{effect.damage} {' and '.join(effect.types) or 'damage'}",
        *(f"persistent {name} {amount}" for name, amount in effect.persistent.items()),
        *effect.conditions,
    )
    return f"{words} ({effect.save.title()} {effect.on_save})".strip() if effect.save else words
