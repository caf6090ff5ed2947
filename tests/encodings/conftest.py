import clingo
import pytest

from ruleslawyer.resources import ENCODINGS


@pytest.fixture(scope="session")
def derive():
    """Grounds the named encodings with some facts, and gives the atoms of the named predicates as text."""

    def run(encodings, facts, predicates):
        # An encoding alone lacks the inputs of most of its rules, which clingo would remark on.
        control = clingo.Control(["--warn=none"])
        includes = "".join(f'#include "{(ENCODINGS / name).as_posix()}.lp".\n' for name in encodings.split())
        control.add("base", [], includes + facts)
        control.ground([("base", [])])
        assert all(atom.is_fact for atom in control.symbolic_atoms)
        return {str(atom.symbol) for atom in control.symbolic_atoms if atom.symbol.name in predicates.split()}

    return run
