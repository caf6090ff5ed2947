"""The answer to `roll`, in a terminal: a few rolls in full, or many with a line each."""

from collections.abc import Sequence

from rich.text import Text

from ruleslawyer.present.rolls.full import roll_in_full
from ruleslawyer.present.rolls.listing import print_list, summary
from ruleslawyer.present.terminal import console, show
from ruleslawyer.questions.rolls.answers import SavedRoll

_MOST_IN_FULL = 3


def print_rolls(rolls: Sequence[SavedRoll], *, in_full: bool, proofs: bool) -> None:
    screen = console()
    if in_full or proofs or len(rolls) <= _MOST_IN_FULL:
        for place, roll in enumerate(rolls):
            if place:
                show(screen, "", Text("─" * min(screen.width, 60), "dim"), "")
            show(screen, *roll_in_full(roll, proofs))
    else:
        print_list(rolls, screen)
        show(screen, "", *summary(rolls))
