"""A feature in words, as a card would print it."""

from ruleslawyer.games.p2v.schemas.card import Effect, Feature


def effect_words(effect: Effect, *, with_damage: bool = True) -> str:
    parts = [" ".join(filter(None, (str(effect.damage), " and ".join(effect.types), "damage")))] * bool(effect.damage)
    parts += [f"{amount} persistent {kind} damage" for kind, amount in effect.persistent.items()]
    parts = parts if with_damage else []
    parts += [f"heals {effect.healing}"] * bool(effect.healing and (with_damage or effect.damage))
    parts += effect.conditions
    parts += [f"{move} {squares}" for move, squares in (("push", effect.push), ("pull", effect.pull)) if squares]
    save = f" ({effect.save.capitalize()} {effect.on_save})" if effect.save and parts else ""
    return ", ".join(parts) + save


def further_words(feature: Feature) -> list[str]:
    """What follows its own effect."""
    return [
        *([f"then {effect_words(feature.rider)}"] if feature.rider else []),
        *(f"{condition} for 1 more action point" for condition in feature.follow_up),
    ]


def usage_words(feature: Feature) -> str:
    parts = [
        "reaction" if feature.cost == "reaction" else f"{feature.cost} AP" * (feature.cost is not None),
        "once a turn" * feature.once_per_turn,
        f"uses {feature.uses}" * (feature.uses is not None),
        f"melee {feature.melee}" * (feature.melee is not None),
        f"ranged {feature.ranged}" * (feature.ranged is not None) + f"/{feature.long_range}" * bool(feature.long_range),
        f"{feature.area.shape} {feature.area.size}" if feature.area else "",
        f"up to {feature.largest}" * bool(feature.largest),
    ]
    return ", ".join(filter(None, parts))


def feature_words(feature: Feature) -> str:
    extra = [f"+{amount} damage if the target is {condition}" for condition, amount in feature.extra_damage.items()]
    blocks = f"blocks {feature.blocks}" * bool(feature.blocks)
    said = ", ".join(
        filter(None, (usage_words(feature), effect_words(feature), *further_words(feature), *extra, blocks))
    )
    return f"{feature.name} ({said})" if said else feature.name
