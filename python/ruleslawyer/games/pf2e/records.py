"""Documents that have been read: validated once, then shared by every question about them."""

from typing import Any

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.games.pf2e.catalogue import PHYSICAL_TYPES
from ruleslawyer.games.pf2e.schemas.actors import Actor
from ruleslawyer.games.pf2e.schemas.items import Common, Physical
from ruleslawyer.games.schema import Model, validated
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.options import decimal
from ruleslawyer.model.values import ABSENT, Value, from_json
from ruleslawyer.sources.entries import Document


def dig(data: Any, path: str) -> Any:
    """What lies at a dotted path of parsed JSON, or ABSENT."""
    for step in path.split("."):
        if isinstance(data, dict) and step in data:
            data = data[step]
        elif isinstance(data, list) and step in map(str, range(len(data))):
            data = data[int(step)]
        else:
            return ABSENT
    return data


def merged(base: Any, change: Any) -> Any:
    """Parsed JSON with another laid over it, as Foundry does that: a key `-=NAME` deletes."""
    if not (isinstance(base, dict) and isinstance(change, dict)):
        return change
    kept = {key: value for key, value in base.items() if f"-={key}" not in change}
    return kept | {key: merged(base.get(key), value) for key, value in change.items() if not key.startswith("-=")}


def stored_value(data: Any, path: str) -> Value:
    """The value at a path. A number in quotes is a number, as it is when Foundry puts it in a formula."""
    found = dig(data, path)
    number = decimal(found) if isinstance(found, str) and path != "_id" else None
    return from_json(found) if number is None else number


class Record:
    def __init__(self, document: Document, file: str, place: str = "") -> None:
        self.document = document
        self.file = file
        self.place = place
        self._aspects: dict[type, Any] = {}

    def aspect(self, model: type[Model]) -> Model:
        aspect: Model | None = self._aspects.get(model)
        if aspect is None:
            aspect = self._aspects[model] = validated(model, self.document, self.file, self.place)
        return aspect


class ItemRecord(Record):
    def __init__(self, document: object, file: str, place: str = "", uuid: str = "") -> None:
        if not isinstance(document, dict):
            raise RulesLawyerError("expected an item, as an object with named fields", file=file, place=place)
        if place and isinstance(document.get("name"), str):
            place += f" ({document['name']})"
        super().__init__(document, file, place)
        self.common = self.aspect(Common)
        self.slug = self.common.slug or sluggify(self.common.name)
        self.source_id = uuid or self.common.source_id or self.common.old_source_id
        self.physical = self.aspect(Physical) if self.common.type in PHYSICAL_TYPES else None
        self._parts: dict[str, ItemRecord] = {}

    def part(self, document: object, place: str) -> "ItemRecord":
        """An item that is kept inside this one, or made from it."""
        if place not in self._parts:
            self._parts[place] = ItemRecord(document, self.file, f"{self.place}, {place}".lstrip(", "))
        return self._parts[place]


class ActorRecord(Record):
    is_named = False
    """Its file gives only names, so its items are fresh from the packs. See `named/`."""
    has_final_ranks = False
    """Its stored ranks already count what its items give, and do not say when each was gained."""

    def __init__(self, document: Document, file: str) -> None:
        super().__init__(document, file)
        self.common = self.aspect(Actor)
        self.items = [ItemRecord(item, file, f"items[{index}]") for index, item in enumerate(self.common.items)]
        listed = dig(document, "flags.ruleslawyer.variants")
        self.variants = tuple(map(str, listed)) if isinstance(listed, list) else ()
        """The variant rules that its file or its world says it is played with."""
