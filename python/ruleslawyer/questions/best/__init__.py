"""`best`: the highest total that items from a pool can give."""

from ruleslawyer.questions.best.answers import Best, BestSettings, StackedItem, Toggle, Unweighed
from ruleslawyer.questions.best.question import best

__all__ = ["Best", "BestSettings", "StackedItem", "Toggle", "Unweighed", "best"]
