"""`export` and `query`: the knowledge base as a program for other people's solvers and questions."""

from ruleslawyer.questions.research.answers import Export, ExportSettings, Model, QueryAnswer, QuerySettings
from ruleslawyer.questions.research.exports import export_content, export_creature
from ruleslawyer.questions.research.queries import query_content, query_creature

__all__ = [
    "Export",
    "ExportSettings",
    "Model",
    "QueryAnswer",
    "QuerySettings",
    "export_content",
    "export_creature",
    "query_content",
    "query_creature",
]
