"""The dice of one event: those that it gives, in order, and then seeded ones."""

from collections.abc import Sequence
from random import Random


class WrongDieError(Exception):
    pass


class Dice:
    def __init__(self, given: Sequence[int], seed: int, event: int) -> None:
        self._given = given
        # Each event has a sequence of its own, so that a change to one leaves the dice of the others alone.
        self._random = Random(f"{seed}:{event}")
        self.rolled: list[int] = []

    def roll(self, faces: int) -> int:
        place = len(self.rolled)
        # Of Random's methods, only `random` is promised to give the same numbers in every version of Python.
        number = self._given[place] if place < len(self._given) else int(self._random.random() * faces) + 1
        if not 1 <= number <= faces:
            raise WrongDieError(f"die {place + 1} of this event is a d{faces}, which cannot show {number}")
        self.rolled.append(number)
        return number

    @property
    def seeded(self) -> Sequence[int]:
        return self.rolled[len(self._given) :]

    @property
    def unused(self) -> Sequence[int]:
        return self._given[len(self.rolled) :]
