"""Puts every compendium item that has rules on a suitable character, and accounts for each of its rules.

    cd tests && python -m corpus.sweep [--sample N] [NAME…]

A rule is evaluated when its item is active, a statistic that the solver worked out has taken it up, and its value
comes to something, whether or not its predicate holds. `broken_rules.yaml` gives the causes of the others.
"""

import argparse
import os
import random
import re
import sys
import traceback
from collections import Counter
from pathlib import Path
from typing import NamedTuple

import yaml

from corpus.sweep_characters import Packs, rules_of, settings
from corpus.sweep_trials import Trial, run
from ruleslawyer import KnowledgeBase
from ruleslawyer.games.pf2e.tables import table

BROKEN, ABSENT_PACK, REMAINING, CRASH = "broken", "links to an absent pack", "not evaluated", "crash"
NEEDED = 0.99
_PER_RUN = 8
_MISSING = re.compile(r"Compendium\.pf2e\.([\w-]+)\..*, which is in none of the loaded packs")


class Shortfall(NamedTuple):
    category: str
    item: str
    rule: int
    """Its number on the item, from 1."""
    key: str
    reason: str


def broken_rules():
    """Causes by item name and rule number."""
    groups = yaml.safe_load(Path(__file__).with_name("broken_rules.yaml").read_text(encoding="utf-8"))
    return {(name, n): group["cause"] for group in groups for name, numbers in group["rules"].items() for n in numbers}


def items_with_rules(packs, sample=None):
    items = [item for item in packs.items if rules_of(item)]
    return random.Random(1).sample(items, sample) if sample else items


def sweep(knowledge, packs, items):
    """The rules that were evaluated on none of their item's characters."""
    causes = broken_rules()
    for start in range(0, len(items), _PER_RUN):
        for item, reasons in _try_in_turn(knowledge, packs, items[start : start + _PER_RUN]):
            for index, reason in reasons.items():
                cause = None if reason.startswith(CRASH) else causes.get((item["name"], index + 1))
                category = BROKEN if cause else _category(packs, reason)
                yield Shortfall(category, item["name"], index + 1, rules_of(item)[index]["key"], cause or reason)


def _try_in_turn(knowledge, packs, items):
    waiting = [(item, settings(packs, item), None) for item in items]
    while waiting:
        turns = [(item, untried, reasons, next(untried, None)) for item, untried, reasons in waiting]
        yield from ((item, reasons) for item, _, reasons, setting in turns if not setting)
        turns = [turn for turn in turns if turn[3]]
        results = _run_safely(knowledge, packs, [(item, setting) for item, _, _, setting in turns])
        waiting = []
        for (item, untried, earlier, setting), found in zip(turns, results, strict=True):
            if any(reason.startswith(CRASH) for reason in found.values()):
                yield item, found
            elif reasons := found if earlier is None else _still_short(earlier, found, setting):
                waiting.append((item, untried, reasons))


def _still_short(earlier, found, setting):
    """The reason that is kept comes from the first character that has all that the item presupposes."""
    is_telling = setting.is_complete and setting.answer == 0
    return {index: found[index] if is_telling else reason for index, reason in earlier.items() if index in found}


def _run_safely(knowledge, packs, cases):
    try:
        return run([Trial(knowledge, packs, *case) for case in cases])
    except Exception:
        if len(cases) > 1:
            return [result for case in cases for result in _run_safely(knowledge, packs, [case])]
        reason = f"{CRASH}: {traceback.format_exc(limit=-2, chain=False)!r}"
        return [dict.fromkeys(range(len(rules_of(cases[0][0]))), reason)]


def _category(packs, reason):
    if reason.startswith(CRASH):
        return CRASH
    link = _MISSING.search(reason)
    is_absent = link and table("items")["pack_folders"].get(link[1], link[1]) not in packs.folders
    return ABSENT_PACK if is_absent else REMAINING


def main():
    parser = argparse.ArgumentParser(description="Account for every rule of the compendium in RULESLAWYER_CORPUS.")
    parser.add_argument("names", nargs="*", help="only the items of these names")
    parser.add_argument("--sample", type=int, help="only a seeded sample of this many items")
    arguments = parser.parse_args()
    if not os.environ.get("RULESLAWYER_CORPUS"):
        parser.error("RULESLAWYER_CORPUS is not set")
    folder = Path(os.environ["RULESLAWYER_CORPUS"]) / "pf2e"
    packs = Packs(folder)
    items = [i for i in items_with_rules(packs, arguments.sample) if i["name"] in (arguments.names or [i["name"]])]
    if not items:
        parser.error("no item with rules has such a name")
    counts, total = Counter(), sum(len(rules_of(item)) for item in items)
    with KnowledgeBase([folder]) as knowledge:
        for shortfall in sweep(knowledge, packs, items):
            counts[shortfall.category] += 1
            print(*shortfall, sep="\t", flush=True)
    evaluated = total - counts.total()
    print(f"\n{len(items)} items, {total} rules: {evaluated} evaluated")
    for category in (BROKEN, ABSENT_PACK, REMAINING, CRASH):
        print(f"{counts[category]} {category}")
    share = (evaluated + counts[BROKEN]) / total
    print(f"evaluated or broken: {share:.2%}")
    return int(bool(counts[CRASH]) or share < NEEDED)


if __name__ == "__main__":
    sys.exit(main())
