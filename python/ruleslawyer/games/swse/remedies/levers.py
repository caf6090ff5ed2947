"""What the rows of `kb/swse/remedies.yaml` need from a character and the packs."""

from contextlib import suppress

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.games.levers import TabledLevers, Words
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.games.swse.catalogue import GAME
from ruleslawyer.games.swse.compendium import Compendium
from ruleslawyer.games.swse.grants import ownership
from ruleslawyer.games.swse.hero import Hero
from ruleslawyer.games.swse.holders import Holder
from ruleslawyer.games.swse.tables import TERMS
from ruleslawyer.model.change import Leeway
from ruleslawyer.model.changeable import Changeable
from ruleslawyer.model.options import View
from ruleslawyer.model.situation import Situation
from ruleslawyer.model.values import Value

_LAST_LEVEL = 20


class SagaLevers(TabledLevers):
    def __init__(self, hero: Hero, compendium: Compendium, situation: Situation) -> None:
        super().__init__(GAME, hero.preparation, situation)
        self._build, self._compendium = hero.build, compendium
        self._view = hero.view()
        self._owned = [holder for holder in hero.holders if holder.is_owned]

    def option(self, option: str, view: View, is_present: bool) -> Leeway:
        # These only stand for a test of other options, which the search reaches through them.
        is_alias = option in self.table["aliases"]
        return Leeway(option) if is_alias else super().option(option, view, is_present)

    def find(self, what: str, words: Words, view: View) -> list[Words] | str:
        if what == "pick" and words["is_present"]:
            return self._giving_up([each for each in self._owned if words["option"] in ownership(each)], words["slug"])
        finders = {"pick": self._pick, "armor": self._armor, "step": self._step}
        return finders[what](words) or "not-loaded"

    def state(self, given: Changeable) -> Leeway:
        return self._number(given.about, given.value) if given.kind == "number" else self._keeping(given.about)

    def _number(self, name: str, current: Value) -> Leeway:
        """One that a formula reads."""
        level = len(self._build.levels)
        if name in self.table["levels"] and current == level:
            return self.quantity("level", self._view, level, range(level + 1, _LAST_LEVEL + 1))
        return self.held(f"@{name}", "unvaried", {})

    def _keeping(self, holder: Holder) -> Leeway:
        """Whether the character keeps a feat, a talent or a trait."""
        key = holder.option or f"trait {holder.slug}"
        if holder.pick:
            found = self._giving_up([each for each in self._owned if each.slug == holder.slug], holder.slug)
            kind = "give-up"
        else:
            found, kind = self._losing_trait(holder), "lose-trait"
        if isinstance(found, str):
            return self.held(key, found, {})
        return Leeway(key, [self.change(kind, each.get("sets", {}) | {key: False}, each) for each in found])

    def _giving_up(self, holders: list[Holder], slug: str) -> list[Words] | str:
        """`--without` takes every copy of a feat or a talent, unless the question adds it."""
        picks = [holder.pick for holder in holders if holder.pick]
        if not picks:
            return "build"
        if any(taken.is_supposed and taken.pick in picks for taken in self._build.picks):
            return "question"
        kept = {option for other in self._owned if other not in holders for option in ownership(other)}
        lost = [option for holder in holders for option in (holder.option, *ownership(holder)) if option not in kept]
        name = " and ".join(dict.fromkeys(pick.name for pick in picks))
        return [{"name": name, "kind": picks[0].kind, "slug": slug, "sets": dict.fromkeys(lost, False)}]

    def _losing_trait(self, holder: Holder) -> list[Words] | str:
        if any(sluggify(trait.name) == holder.slug for trait in self._build.traits):
            return [{"name": holder.carrier.name, "slug": holder.slug}]
        is_supposed = any(sluggify(trait.name) == holder.slug for trait in self._build.supposed_traits)
        return "question" if is_supposed else "build"

    def _pick(self, words: Words) -> list[Words]:
        kind = words["option"].partition(":")[0]
        with suppress(RulesLawyerError):
            names = [entry.listing.name for entry in self._compendium.entries(kind, words["slug"])]
            for name in [*names, *_spellings(words["slug"])]:
                if (pick := self._compendium.pick(kind, name)).is_known and pick.slug == words["slug"]:
                    return [{"name": pick.name, "kind": kind}]
        return []

    def _armor(self, words: Words) -> list[Words]:
        worn, wanted = self._build.armor, words["slug"]
        if words["is_present"]:
            return [{"name": worn.name, "sets": dict.fromkeys(_options_of(worn.category), False)}] if worn else []
        for entry in self._compendium.library.entries(GAME):
            if entry.listing.type == "armor":
                with suppress(RulesLawyerError):
                    armor = self._compendium.armor(entry.listing.name)
                    if armor.reflex > 0 and armor.category == (wanted if wanted in self.table["armors"] else "light"):
                        sets = {f"armor:{each}": False for each in self.table["armors"]}
                        sets |= dict.fromkeys(_options_of(armor.category), True)
                        return [{"name": armor.name, "slug": armor.name, "kind": armor.category, "sets": sets}]
        return []

    def _step(self, words: Words) -> list[Words]:
        steps = TERMS["condition_options"].get(words["option"], ())
        return [{"number": 0 if words["is_present"] else min(steps)}] if steps else []


def _options_of(category: str) -> list[str]:
    return ["armor:worn", "armor:protective", f"armor:{category}"]


def _spellings(slug: str) -> list[str]:
    """A slug does not show where a name ends and its choice, in brackets, begins."""
    parts = slug.title().split("-")
    return [" ".join(parts), *(f"{' '.join(parts[:cut])} ({' '.join(parts[cut:])})" for cut in range(1, len(parts)))]
