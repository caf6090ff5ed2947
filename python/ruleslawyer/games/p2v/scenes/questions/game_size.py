"""The battlefield that a game of so many points and players is played on."""

from ruleslawyer.games.p2v.scenes.cast import Cast
from ruleslawyer.games.scenes.contract import Reply, Table
from ruleslawyer.model.scene import Compound
from ruleslawyer.solver.derivation import derive


def battlefield_for(cast: Cast, question: Compound, table: Table) -> Reply:
    _, points, players = question
    found = derive("p2v/battlefield", [("stakes", points), ("players", players)])
    return Reply([("battlefield", *row) for row in found["battlefield"]])


ANSWERS = {"battlefield_for": battlefield_for}
