"""Sets each contending modifier of the compendium against a random rival, and replays the witness of each pair.

From tests/: RULESLAWYER_CORPUS=FOLDER python -m corpus.sweep_overlaps [MODIFIERS [SEED]]
"""

import os
import sys
from collections import Counter
from pathlib import Path
from random import Random

from ruleslawyer import KnowledgeBase
from ruleslawyer.games.pf2e.audit.overlapping import PathfinderBonuses
from ruleslawyer.questions.audit.overlaps import _contenders, _decided, _Side
from witnesses import doubt


def random_pairs(content, count, random):
    pool = _contenders(content, [], {})
    for bonus in random.sample(pool, min(count, len(pool))):
        alike = (each for each in pool if each.bid[:2] == bonus.bid[:2] and each.holder is not bonus.holder)
        if rivals := [each for each in alike if each.statistics[0] in bonus.statistics]:
            rival = random.choice(rivals)
            yield _Side(bonus.item, bonus), _Side(rival.item, rival)


def main(count=10_000, seed=1):
    tally = Counter()
    with KnowledgeBase([Path(os.environ["RULESLAWYER_CORPUS"], "pf2e")]) as kb:
        content = PathfinderBonuses(kb._library)
        for pair in _decided(content, random_pairs(content, count, Random(seed)), []):
            witness = pair.to_json()["witness"]
            if witness.get("needs"):
                tally["have needs"] += 1
            elif cause := doubt(kb, witness, 1 - pair.winning_side if pair.outcome == "wins" else None):
                tally["do not replay"] += 1
                print(cause, pair.items, witness["statistic"], *witness["flags"], flush=True)
            else:
                tally["replay"] += 1
    print(dict(tally))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
