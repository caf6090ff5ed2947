"""The answer to `prerequisites`, in a terminal."""

import json
from collections import Counter
from collections.abc import Sequence

from rich.console import RenderableType
from rich.text import Text

from ruleslawyer.present.terminal import console, grid, indented, reason_tree, sentence, show, words
from ruleslawyer.questions.builds.answers import Prerequisites

_STYLES = {"feat": "bold", "group": "dim", "lacks": "dim", "story": "yellow", "unparsed": "red"}


def print_prerequisites(answers: Sequence[Prerequisites], *, proofs: bool = False) -> None:
    is_survey = all(answer.chain is None for answer in answers)
    show(console(), *(_survey(answers) if is_survey else [part for each in answers for part in _chain(each, proofs)]))


def _chain(answer: Prerequisites, proofs: bool) -> list[RenderableType]:
    assert answer.chain is not None
    parts: list[RenderableType] = [reason_tree(answer.chain, _STYLES)]
    for clause in answer.clauses if proofs else ():
        parts += [""] * (len(parts) == 1)
        meaning = clause.kind if clause.predicate is None else json.dumps(clause.predicate, ensure_ascii=False)
        parts += [words(f"“{clause.text}”"), indented(words(meaning, _STYLES.get(clause.kind, "cyan")))]
    if not answer.clauses:
        parts.append(indented(Text("No prerequisites.", "dim")))
    if answer.unlocks:
        parts += ["", Text("Unlocks", "bold"), indented(words(", ".join(answer.unlocks)))]
    return [*parts, ""]


def _survey(answers: Sequence[Prerequisites]) -> list[RenderableType]:
    kinds = Counter(clause.kind for answer in answers for clause in answer.clauses)
    counts = grid("right", "left")
    for kind, meaning in (("checked", "checked"), ("story", "for the GM to say"), ("unparsed", "not understood")):
        counts.add_row(f"{kinds[kind]:,}", meaning)
    parts: list[RenderableType] = [
        Text(f"{len(answers):,} feats, with {kinds.total():,} prerequisites", "bold"),
        indented(counts),
    ]
    if kinds["unparsed"]:
        parts += ["", Text("Not understood", "bold yellow")]
        parts += [
            indented(Text.assemble(words(f"{answer.name}: ", "bold"), words(clause.text)))
            for answer in answers
            for clause in answer.clauses
            if clause.kind == "unparsed"
        ]
    return [*parts, "", sentence("Name a feat for its whole chain. `--json` gives every clause.", "dim")]
