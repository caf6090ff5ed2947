import pytest

from ruleslawyer import KnowledgeBase, Situation


@pytest.fixture(scope="session")
def kb():
    with KnowledgeBase() as knowledge:
        yield knowledge


@pytest.fixture
def total(kb):
    """One statistic of a document. Keywords are the situation."""
    return lambda document, name="will", **situation: kb.load(document).why(name, Situation(**situation)).total


@pytest.fixture
def verdicts(kb):
    def by_slug(document, name="will", **situation):
        return {each.slug: each.verdict for each in kb.load(document).why(name, Situation(**situation)).modifiers}

    return by_slug
