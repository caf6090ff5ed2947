"""What the audit takes for known of options, against the options that real rolls had."""

import json

from ruleslawyer.games.pf2e.audit.worlds import possible


def test_the_options_of_real_rolls_obey_the_laws_of_the_world(corpus):
    lines = [line for file in sorted(corpus.glob("rolls/*/messages.jsonl")) for line in file.read_bytes().splitlines()]
    contexts = [json.loads(line).get("flags", {}).get("pf2e", {}).get("context") or {} for line in lines[::25]]
    rolls = [context["options"] for context in contexts if context.get("options")]
    assert len(rolls) > 50
    assert [roll for roll, witness in zip(rolls, possible(rolls), strict=True) if witness is None] == []
