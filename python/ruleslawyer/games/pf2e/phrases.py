"""Says roll options in words, from `kb/pf2e/tables/phrases.yaml`."""

from dataclasses import dataclass

from ruleslawyer.games.pf2e.tables import table
from ruleslawyer.games.phrases import match_phrase


@dataclass(slots=True)
class Phrasebook:
    """Words options for one test, knowing whom `self`, `item` and `parent` mean there."""

    creature: str
    item: str = ""
    parent: str = ""

    def __call__(self, option: str, present: bool | None) -> str:
        phrases = table("phrases")
        names = {"self": self.creature, "item": self.item, "parent": self.parent}
        subjects = phrases["subjects"] | {key: name for key, name in names.items() if name}
        first, _, rest = option.partition(":")
        subject = subjects.get(first) if rest else None
        if present is None:
            template, words = match_phrase(phrases["quantities"], rest if subject else option)
            return template.format(*words, subject=subject or self.creature) if template else f"`{option}`"
        pair, words = match_phrase(phrases["about"], rest) if subject else match_phrase(phrases["whole"], option)
        if not pair:
            return f"`{option}` is {'set' if present else 'not set'}"
        sentence: str = pair[0 if present else 1].format(*words, self=self.creature)
        return f"{subject} {sentence}" if subject else sentence
