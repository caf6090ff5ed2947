"""Plans by brute force: every legal choice, in every order, level by level.

A need is ("feat", NAME), ("rank", SKILL, RANK), ("some", COUNT, NEEDS) or, as a whole prerequisite, ("not", NAME).
"""

from typing import NamedTuple


class Feat(NamedTuple):
    level: int = 1
    slots: tuple = ("class",)
    needs: tuple = ()
    ranks: tuple = ()
    """(skill, rank) pairs that it gives."""
    grants: tuple = ()


class World(NamedTuple):
    feats: dict
    slots: tuple
    """(kind, level) pairs."""
    increases: dict
    """By level, the highest rank to which its increase can go."""
    skills: dict
    """The ranks that a character starts with."""
    last_level: int


class Wish(NamedTuple):
    goals: tuple
    by_level: int
    avoid: tuple = ()


class State(NamedTuple):
    feats: frozenset
    ranks: tuple


def holds(need, state):
    match need:
        case ("feat", name):
            return name in state.feats
        case ("rank", skill, rank):
            return dict(state.ranks)[skill] >= rank
        case ("some", count, needs):
            return sum(holds(each, state) for each in needs) >= count


def with_grants(world, name):
    found, waiting = set(), [name]
    while waiting:
        if (each := waiting.pop()) not in found:
            found.add(each)
            waiting += world.feats[each].grants
    return found


def taking(world, state, name):
    feats, ranks = with_grants(world, name), dict(state.ranks)
    for skill, rank in (pair for each in feats for pair in world.feats[each].ranks):
        ranks[skill] = max(ranks[skill], rank)
    return State(state.feats | feats, tuple(ranks.items()))


def moves(world, wish, dropped, level, state, made):
    """Each choice that can come next, as (what it uses, what it takes), with the state after it."""
    used = [resource for resource, _ in made]
    for skill, rank in state.ranks:
        is_left = "increase" not in used or (("size", level) in dropped and ("increase", skill) not in made)
        if is_left and rank < world.increases.get(level, 0):
            yield ("increase", skill), state._replace(ranks=tuple((dict(state.ranks) | {skill: rank + 1}).items()))
    for name, feat in world.feats.items():
        needs = [need for need in standing_needs(world, name, dropped) if need[0] != "not"]
        if (
            name not in state.feats
            and (name not in wish.avoid or ("excluded", name) in dropped)
            and (feat.level <= level or ("level", name) in dropped)
            and all(holds(need, state) for need in needs)
        ):
            kinds = [kind for kind in feat.slots if (kind, level) in world.slots]
            free = [kind for kind in kinds if kind not in used or ("room", kind) in dropped]
            for kind in ["any"] if ("slot", name) in dropped else free:
                yield (kind, name), taking(world, state, name)


def standing_needs(world, name, dropped):
    return [need for place, need in enumerate(world.feats[name].needs) if ("demand", name, place) not in dropped]


def is_forbidden(world, name, dropped, before, after):
    """All that a level brings counts against a feat, except what the feat itself brings."""
    others = before.feats | (after.feats - with_grants(world, name))
    return any(need[0] == "not" and need[1] in others for need in standing_needs(world, name, dropped))


def levels_up(world, wish, dropped, level, before):
    """Each way through one level: the state after it, and its choices."""
    seen, waiting = set(), [(before, frozenset())]
    while waiting:
        if (each := waiting.pop()) in seen:
            continue
        seen.add(each)
        state, made = each
        if not any(is_forbidden(world, name, dropped, before, state) for kind, name in made if kind != "increase"):
            yield each
            waiting += [(after, made | {move}) for move, after in moves(world, wish, dropped, level, state, made)]


def start(world):
    return State(frozenset(), tuple(world.skills.items()))


def best(world, wish):
    """The earliest level and the fewest picks, or None."""
    costs = {start(world): 0}
    for level in range(1, wish.by_level + 1):
        earlier, costs = costs, {}
        for before, cost in earlier.items():
            for state, made in levels_up(world, wish, (), level, before):
                costs[state] = min(cost + len(made), costs.get(state, cost + len(made)))
        if done := [cost for state, cost in costs.items() if set(wish.goals) <= state.feats]:
            return level, min(done)
    return None


def is_possible(world, wish, dropped):
    """Whether any choices reach the goals, if the `dropped` rules need not hold. It stops at the first that do."""
    goals = {goal for goal in wish.goals if ("goal", goal) not in dropped}
    last, seen = world.last_level if ("deadline",) in dropped else wish.by_level, set()

    def leads_there(level, before):
        if level > last or (level, before) in seen:
            return False
        seen.add((level, before))
        ways = levels_up(world, wish, dropped, level, before)
        return any(goals <= state.feats or leads_there(level + 1, state) for state, _ in ways)

    return leads_there(1, start(world))


def is_legal(world, wish, choices):
    """Whether these (level, slot, name) choices can be made, and reach the goals."""
    states = {start(world)}
    for level in range(1, wish.by_level + 1):
        wanted = {(slot, name) for at, slot, name in choices if at == level}
        states = {state for each in states for state, made in levels_up(world, wish, (), level, each) if made == wanted}
    return any(set(wish.goals) <= state.feats for state in states)
