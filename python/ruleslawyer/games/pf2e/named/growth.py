"""Creates the items of a character that is given by names, as Foundry would if each were dropped on the sheet."""

from collections.abc import Iterator

from ruleslawyer.errors import RulesLawyerError, did_you_mean
from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.inventory.choices import flag_of, rules_of
from ruleslawyer.games.pf2e.inventory.growth import Growth
from ruleslawyer.games.pf2e.item import Item
from ruleslawyer.games.pf2e.named.choices import NamedAnswers
from ruleslawyer.games.pf2e.named.lookup import renamed
from ruleslawyer.games.pf2e.named.record import Gap, NamedRecord
from ruleslawyer.games.pf2e.records import ItemRecord, merged
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.source import Carrier, Source


class NamedGrowth(Growth):
    answers: NamedAnswers

    def __init__(self, creature: Creature) -> None:
        super().__init__(creature)
        assert isinstance(creature.record, NamedRecord)
        self._remarks = creature.record.remarks
        self.answers = NamedAnswers(creature, self._remarks)
        self._ungranted = dict(self._remarks.grantable)

    def create(self, record: ItemRecord, key: str, arrival: str, granter: Item | None = None) -> Item:
        """A file lists some of what its items grant. Such an item becomes the granted one, and is not there twice."""
        listed = self._listed_copy(record, granter) if granter else None
        if listed is None:
            return super().create(record, key, arrival, granter)
        del self._ungranted[listed.id]
        self.remove(listed)
        document = merged(listed.record.document, {"system": {"-=location": None}})
        item = super().create(ItemRecord(document, record.file, uuid=record.source_id), key, arrival, granter)
        item.id = listed.id
        return item

    def has_already(self, record: ItemRecord, granter: Item) -> bool:
        return self._listed_copy(record, granter) is None and super().has_already(record, granter)

    def _listed_copy(self, record: ItemRecord, granter: Item) -> Item | None:
        granters = {"", *(each.id for each in granter.lineage())}
        copies = (item for item in self.creature.items if self._ungranted.get(item.id) in granters)
        wanted = (record.common.type, record.slug, record.common.category)
        return next((item for item in copies if (item.type, item.slug, item.common.category) == wanted), None)

    def complete_all(self, items: list[Item]) -> None:
        super().complete_all(sorted(items, key=lambda item: item.id in self._ungranted))
        for item in list(self.creature.items):
            if item.id in self._ungranted and item.granter and item.granter.rechosen:
                self.remove(item)
        for gap in (*self._remarks.gaps, *self._idle_mentions()):
            selectors = None if gap.changes_totals else frozenset[str]()
            self.creature.fault(Source(Carrier(gap.name), "name"), gap.reason, selectors=selectors)
        for note in self._remarks.notes:
            self.creature.note(note)
        self._object_to_idle_replies()

    def _idle_mentions(self) -> Iterator[Gap]:
        creature = self.creature
        if creature.stated_level < creature.record.common.level:
            return
        owned = {sluggify(name) for item in creature.items for name in (item.name, item.name.partition(" (")[0])}
        said = [each for place in self.answers.used_mentions for each in self._remarks.mentions[place].spellings]
        owned |= set(map(sluggify, said))
        idle = {
            mention.spellings[0]
            for mention in self._remarks.mentions
            if mention.is_reported
            and owned.isdisjoint(
                sluggify(name)
                for each in mention.spellings
                for name in (each, each.partition(" (")[0], renamed(each, "feat") or each)
            )
        }
        for name in sorted(idle):
            yield Gap(name, "the export lists it, but no item from the packs gives it or offers it as a choice")

    def _object_to_idle_replies(self) -> None:
        creature, situation = self.creature, self.creature.situation
        if situation.with_items or situation.without_items or situation.choices or situation.at_level is not None:
            return  # The question may have taken away the item that asked.
        flags = sorted({flag_of(item, raw) for item in creature.items for _, raw in rules_of(item, "ChoiceSet")})
        for reply in self._remarks.replies:
            if reply not in self.answers.used_replies and reply.level <= creature.stated_level:
                flag = reply.key.rpartition(":")[2]
                hint = did_you_mean(flag, set(flags) - {flag}) or f" The choices are {', '.join(flags) or 'none'}."
                cause = f"no item asks for “{reply.key}” here.{hint}"
                error = RulesLawyerError(cause, file=creature.record.file, place=reply.place)
                creature.preparation.objections.append(str(error))
