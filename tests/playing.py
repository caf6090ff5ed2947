"""Plays a scene of any game on the starter content, and reads the log of its events."""

from functools import cache

from ruleslawyer import KnowledgeBase


@cache
def _knowledge():
    return KnowledgeBase()


def play_scene(game, creatures, events, seed, fields):
    return _knowledge().play({"game": game, "creatures": creatures, "events": list(events), **fields}, seed=seed)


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
