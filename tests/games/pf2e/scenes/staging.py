"""Plays scenes that are written out in a test, on the starter content."""

from functools import cache

from ruleslawyer import KnowledgeBase


@cache
def _knowledge():
    return KnowledgeBase()


def play(creatures, *events, seed=0, **fields):
    """A creature is its entry in the file, or just its document."""
    entries = {who: each if "file" in each else {"file": each} for who, each in creatures.items()}
    return _knowledge().play({"game": "pf2e", "creatures": entries, "events": list(events), **fields}, seed=seed)


def told(event):
    """The lines of an event's log, or the rules that it breaks."""
    return [reason.text for reason in event.because.because]


def codes(event):
    return [reason.code for reason in event.because.because]


def proof(event):
    """Every line of an event's proof, as one text."""

    def lines(reason):
        return [reason.text, *(line for each in reason.because for line in lines(each))]

    return "\n".join(lines(event.because))
