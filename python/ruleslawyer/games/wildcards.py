"""Names in which `*` stands for text that is known only on a creature."""

from collections import defaultdict

# Names are looked up by so many letters of their start.
_START = 8


class Wildcards:
    def __init__(self) -> None:
        self._by_start: dict[str, set[str]] = defaultdict(set)

    def add(self, name: str) -> None:
        # A name that is all wildcard would match everything, and so says nothing.
        if name.strip("*:"):
            self._by_start[name.partition("*")[0][:_START]].add(name)

    def matching(self, option: str) -> list[str]:
        starts = {option[:length] for length in range(_START + 1)} & self._by_start.keys()
        return sorted(name for start in starts for name in self._by_start[start] if fits(option, name))


def fits(option: str, name: str) -> bool:
    """Only `*` is special in the name."""
    first, *others = name.split("*")
    if not others or not option.startswith(first):
        return option == name
    place = len(first)
    for middle in others[:-1]:
        if (place := option.find(middle, place)) < 0:
            return False
        place += len(middle)
    return option[place:].endswith(others[-1])
