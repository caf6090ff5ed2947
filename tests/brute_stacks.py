"""The best stack by trying every subset, with its own reading of the limits."""

from collections import Counter
from itertools import combinations

from ruleslawyer import Situation

HANDS = {"held-in-one-hand": 1, "held-in-two-hands": 2}


def is_legal(documents, free_hands=2, free_investments=10):
    usages = [each["system"].get("usage", {}).get("value", "") for each in documents]
    slots = Counter(usage for usage in usages if usage.startswith("worn") and usage != "worn")
    traits = Counter(trait for each in documents for trait in each["system"]["traits"]["value"])
    return (
        max(slots.values(), default=0) <= 1
        and sum(HANDS.get(usage, 0) for usage in usages) <= free_hands
        and traits["invested"] <= free_investments
        and max(traits["stance"], traits["apex"], traits["polymorph"]) <= 1
    )


def brute_force(creature, statistic, documents, most_items=None, **room):
    """The highest total, and the fewest items that reach it. `documents` are by what `--with` takes."""
    outcomes = []
    for size in range(min(len(documents), len(documents) if most_items is None else most_items) + 1):
        for words in combinations(documents, size):
            if is_legal([documents[word] for word in words], **room):
                figure = creature.why(statistic, Situation(with_items=words)).figure
                outcomes.append((figure.average if figure.total is None else figure.total, -size))
    total, fewest = max(outcomes)
    return total, -fewest
