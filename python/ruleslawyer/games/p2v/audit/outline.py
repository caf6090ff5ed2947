"""Cards grant nothing and have no prerequisites, so nothing among them depends on anything else."""

from ruleslawyer.model.outline import Outline
from ruleslawyer.model.survey import Survey


def outline(survey: Survey) -> Outline:
    return Outline()
