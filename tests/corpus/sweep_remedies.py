"""Asks for the remedies of every line that does not apply to the corpus's characters, and checks each answer.

python tests/corpus/sweep_remedies.py CORPUS [--every N] [--start N] [--log FILE]
"""

import argparse
import json
import time
from collections import Counter
from pathlib import Path

from ruleslawyer import KnowledgeBase, Situation
from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.model.change import with_flags


def characters(corpus):
    packs = corpus / "pf2e/packs"
    files = sorted([*packs.glob("iconics/*.json"), *packs.glob("kingmaker-bestiary/**/*-level-*.json")])
    return [file for file in files if json.loads(file.read_bytes())["type"] == "character"]


def questions(creature):
    for statistic in creature.sheet().statistics:
        yield from ((statistic, each) for each in creature.why(statistic).modifiers if each.verdict != "applies")


def rule_of(modifier):
    rule = next((reason.text for reason in modifier.because.because if reason.code == "rule"), "")
    return modifier.slug, modifier.source, rule


def applies(creature, statistic, modifier, steps):
    """By a plain `why`, which shares nothing with the search."""
    flags = [word for step in steps for word in step.flags]
    if "--instead" in flags:
        place = flags.index("--instead")
        statistic, flags = flags[place + 1], flags[:place] + flags[place + 2 :]
    try:
        modifiers = creature.why(statistic, with_flags(Situation(), flags)).modifiers
    except RulesLawyerError:
        return False
    alike = [each for each in modifiers if rule_of(each) == rule_of(modifier)]
    same = [each for each in alike if each.id == modifier.id] or alike
    return any(each.verdict == "applies" for each in same or [m for m in modifiers if m.id == modifier.id])


def checked(creature, statistic, modifier):
    """The advice, its sort, and what is wrong with it."""
    advice = creature.why(statistic, slug=modifier.id).advice
    flaws = []
    for remedy in advice.remedies:
        steps = remedy.steps
        if not applies(creature, statistic, modifier, steps):
            flaws.append(f"does not replay: {remedy.flags}")
        parts = [steps[:place] + steps[place + 1 :] for place in range(len(steps))] if steps[1:] else []
        if any(applies(creature, statistic, modifier, part) for part in parts):
            flaws.append(f"not least: {remedy.flags}")
    return advice, "remedy" if advice.remedies else "proof" if advice.is_complete else "open", flaws


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--every", type=int, default=1, help="take every Nth character")
    parser.add_argument("--start", type=int, default=0)
    parser.add_argument("--log", type=argparse.FileType("w"), help="write each answer as a line of JSON")
    arguments = parser.parse_args()
    base, counts = KnowledgeBase([arguments.corpus / "pf2e"]), Counter()
    for file in characters(arguments.corpus)[arguments.start :: arguments.every]:
        creature = base.load(file)
        counts["characters"] += 1
        for statistic, modifier in questions(creature):
            advice, sort, flaws = checked(creature, statistic, modifier)
            counts.update({sort: 1, "remedies replayed": len(advice.remedies), "flaws": len(flaws)})
            for flaw in flaws:
                print(file.stem, statistic, modifier.id, flaw, flush=True)
            if arguments.log:
                asked = {"file": file.stem, "statistic": statistic, "reason": modifier.because.text, "sort": sort}
                print(json.dumps(asked | advice.to_json() | {"flaws": flaws}), file=arguments.log, flush=True)
    print(dict(counts), f"{time.process_time():.0f} s of CPU")


if __name__ == "__main__":
    main()
