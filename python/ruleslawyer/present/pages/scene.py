"""The page of `play`: a scene that steps across its map."""

from collections.abc import Collection
from pathlib import PurePath

from ruleslawyer.present.pages.frame import render
from ruleslawyer.present.pages.scene_board import board_of
from ruleslawyer.present.pages.scene_roster import looks_of, roster_of, status_of
from ruleslawyer.present.pages.scene_steps import spans, steps_of
from ruleslawyer.present.scene_wording import plainly, rulebook_section, verdict_of
from ruleslawyer.questions.scenes.answers import Replay


def scene_page(replay: Replay, proofs: Collection[int] = ()) -> str:
    """The replay has to have its history. The proofs of the events in `proofs` start open."""
    steps = steps_of(replay)
    return render(
        "scene",
        also=("scene_board",),
        title=PurePath(replay.file).name or "Scene",
        verdict=verdict_of(replay),
        replay=replay,
        steps=steps,
        proofs=proofs,
        looks=looks_of(steps),
        board=board_of(steps),
        roster=roster_of(steps),
        statuses=spans([status_of(step.after)] for step in steps),
        plainly=plainly,
        rulebook_section=rulebook_section,
    )
