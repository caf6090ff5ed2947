"""The answer to `why`, as a page."""

import shlex
from collections.abc import Sequence

from ruleslawyer.present import explanation_wording as wording
from ruleslawyer.present.pages.frame import render
from ruleslawyer.present.pages.workings import Proofs, rows
from ruleslawyer.questions.answers import Explanation


def why_page(answer: Explanation, flags: Sequence[str], *, proofs: bool) -> str:
    opened = [modifier.id for modifier in wording.opened_lines(answer, proofs=proofs)]
    about = next((each for each in answer.modifiers if answer.advice and each.id == answer.advice.about), None)
    return render(
        "why",
        also=["workings"],
        answer=answer,
        flags=flags,
        rows=rows(answer.modifiers, opened),
        about=about,
        proofs=Proofs(shares=False),
        wording=wording,
        typed=shlex.join,
    )
