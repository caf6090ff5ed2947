"""The answer to `sheet --diff`, as a page on which each cause opens into its proof."""

from collections.abc import Sequence

from ruleslawyer.present import differences_wording as wording
from ruleslawyer.present.explanation_wording import full_label, line_amount
from ruleslawyer.present.lines import kind_of
from ruleslawyer.present.pages.frame import render
from ruleslawyer.present.pages.workings import Proofs, tone_of
from ruleslawyer.questions.differences import Differences


def differences_page(answer: Differences, flags: Sequence[str], *, two_creatures: bool) -> str:
    figures = {name: each.after or each.before for name, each in answer.statistics.items()}
    return render(
        "differences",
        also=["workings"],
        answer=answer,
        flags=flags,
        two_creatures=two_creatures,
        labels={name: full_label(name, figure) if figure else name for name, figure in figures.items()},
        proofs=Proofs(),
        wording=wording,
        tone_of=tone_of,
        kind_of=kind_of,
        line_amount=line_amount,
    )
