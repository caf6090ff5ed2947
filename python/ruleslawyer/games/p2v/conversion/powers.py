"""What an ability's save decides, as far as the links of its description say."""

from ruleslawyer.games.p2v.conversion import prose
from ruleslawyer.games.p2v.conversion.drafts import Draft
from ruleslawyer.games.pf2e.item import Item
from ruleslawyer.games.pf2e.statistics.links import CheckLink, description

ONLY_IN_PART = "only its save or strike, and what that brings, are converted"


def add_effect(draft: Draft, item: Item, save: CheckLink) -> bool:
    """False if the links leave it in doubt, since a card without its damage would mislead."""
    text = description(item)
    failure = prose.on_a_failure(text, save.start)
    before, after = prose.damage_links(text[: save.start]), prose.damage_links(failure)
    is_halved = save.has("basic") or prose.hurts_on_a_success(text)
    # Damage that is stated ahead of the save is what the save is against, unless an outcome states its own.
    if save.has("basic"):
        links = before or after[:1] or prose.damage_links(text)
    elif before and prose.has_outcomes(text) and "full damage" in failure:
        links = before
    elif before and not after:
        return False
    else:
        links = after[:1]
    if len(set(links)) > 1 or not (links or prose.names_a_condition(failure)):
        return False
    draft.fields |= {"save": save.type, "on-save": "half" if is_halved and links else "negates"}
    draft.inflicts(failure)
    for link in dict.fromkeys([*links, *after[:2]]):
        draft.deals(damage_statistic(draft, item, link), only_persistent=link not in links)
    draft.original.skip(item.name, ONLY_IN_PART)
    return True


def damage_statistic(draft: Draft, item: Item, link: str) -> str:
    number = prose.damage_links(description(item)).index(link) + 1
    inline = f"damage:{item.slug}:inline-{number}"
    return inline if number > 1 or inline in draft.original.statistics else f"damage:{item.slug}"
