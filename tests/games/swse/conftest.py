import pytest

from games.swse.characters import during, shown
from ruleslawyer import KnowledgeBase


@pytest.fixture(scope="session")
def kb():
    with KnowledgeBase() as knowledge:
        yield knowledge


@pytest.fixture
def why(kb):
    """One statistic of a document, in the given contexts. Keywords are the rest of the situation."""
    return lambda document, name="will", *contexts, **more: kb.load(document).why(name, during(*contexts, **more))


@pytest.fixture
def value(why):
    return lambda *question, **more: shown(why(*question, **more).figure)


@pytest.fixture
def sheet(kb):
    """The named statistics of a document's sheet, where None stands for one that is not on it."""

    def values(document, names, *contexts, **more):
        answer = kb.load(document).sheet(during(*contexts, **more))
        assert answer.unevaluated == ()
        return {name: shown(answer.statistics[name]) if name in answer.statistics else None for name in names}

    return values
