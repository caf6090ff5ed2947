"""An attribute as it is at this moment: what it was given or changed to, or else its default formula."""

from ruleslawyer.games.dnd5e.scenes.features.attributes import Attributes
from ruleslawyer.games.dnd5e.scenes.features.values import as_term
from ruleslawyer.games.scenes.contract import Reply, Table
from ruleslawyer.model.scene import Compound


def attribute(cast: object, question: Compound, table: Table) -> Reply:
    _, who, name = question
    value, ground = Attributes(table.state).explained(who, name)
    return Reply([as_term(value)], [ground])


ANSWERS = {"attribute": attribute}
