"""The setting of a saved roll: the options that it recorded, and where its modifiers came from."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from ruleslawyer.games.pf2e.phrases import Phrasebook
from ruleslawyer.games.pf2e.predicates import bind, checked
from ruleslawyer.games.pf2e.rolls.schema import Entry, Message
from ruleslawyer.games.pf2e.tables import table
from ruleslawyer.games.slugs import sluggify, title
from ruleslawyer.model.condition import NEVER, Condition, Worded
from ruleslawyer.model.expression import TRUE
from ruleslawyer.model.options import Layer, Scope, View
from ruleslawyer.model.source import RULEBOOK, Carrier, Source

TABLE = table("saved_rolls")


def item_id(uuid: str) -> str:
    return uuid.rpartition(".Item.")[2] if ".Item." in uuid else ""


def slug_of(entry: Entry) -> str:
    return entry.slug or sluggify(entry.label) or "unnamed"


def translated(label: str, texts: Callable[[str], str | None]) -> str:
    """A label may be a translation key, whose last part says enough if no language file is at hand."""
    is_key = label.count(".") > 1 and " " not in label
    return texts(label) or title(sluggify(label.rpartition(".")[2])) if is_key else label


@dataclass
class Setting:
    message: Message
    roller: str
    texts: Callable[[str], str | None]
    item: str = ""
    sources: dict[int, Source] = field(default_factory=dict)
    """By the `id` of an entry, where the actor shows it."""

    @cached_property
    def options(self) -> Scope:
        context, scope = self.message.flags.context, Scope()
        scope.give(context.options, TRUE)
        scope.give([f"substitute:{each.slug}" for each in context.substitutions if each.selected], TRUE)
        return scope

    def view(self, *further: Layer, parent: str = "") -> View:
        is_save = "saving-throw" in self.message.flags.context.domains
        phrases = Phrasebook(self.roller, "the effect" if is_save else self.item, parent)
        return View((Layer(self.options), *further), phrases)

    def test(self, predicate: Any, *further_options: str) -> Condition:
        try:
            checked(predicate)
        except ValueError as error:
            return Worded(NEVER, "", f"its predicate is malformed, which makes it false: {error}")
        return bind(predicate, self.view(Layer(Scope(dict.fromkeys(further_options, TRUE)))))

    def label(self, entry: Entry) -> str:
        return translated(entry.label, self.texts) or title(slug_of(entry))

    def source(self, entry: Entry, *, is_built_in: bool = False) -> Source:
        return self.sources.get(id(entry)) or Source(RULEBOOK if is_built_in else Carrier(self.label(entry)))
