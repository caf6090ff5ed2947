"""Requirements in game words, and as predicates."""

from ruleslawyer.games.requirement_predicates import PredicateWriter
from ruleslawyer.games.slugs import title
from ruleslawyer.games.swse.builds import names
from ruleslawyer.games.swse.builds.lexicon import Lexicon, Term
from ruleslawyer.games.swse.tables import ABILITIES, skill_label, skill_named
from ruleslawyer.model.career import LEVEL
from ruleslawyer.model.requirement import AtLeast, Owns

_OPTIONS = {names.POWERS: "a way to learn Force powers", names.LIVING: "being no droid", names.DROID: "being a droid"}


def name_of(term: Term, lexicon: Lexicon) -> str:
    choice = skill_label(term.choice) if skill_named(term.choice) else title(term.choice)
    return lexicon.stored_name(term) or term.base + f" ({choice})" * bool(choice)


def describe(leaf: Owns | AtLeast, lexicon: Lexicon) -> str:
    return _option(leaf.option, lexicon) if isinstance(leaf, Owns) else _quantity(leaf.quantity, leaf.amount, lexicon)


def _option(option: str, lexicon: Lexicon) -> str:
    kind, _, slug = option.partition(":")
    if option in lexicon.terms:
        return name_of(lexicon.terms[option], lexicon)
    if kind == "class":
        slug, _, level = slug.partition(":")
        return f"{lexicon.records.classes[slug].name} level {level or 1}"
    if kind == "species" and slug in lexicon.records.species and option not in _OPTIONS:
        return f"the {lexicon.records.species[slug][0]} species"
    phrases = {
        "trait": f"the {title(slug)} species trait",
        "power": f"the Force power {title(slug)}",
        "class-skill": f"{skill_label(slug)} as a class skill",
    }
    return _OPTIONS.get(option) or phrases.get(kind, title(slug))


def _quantity(quantity: str, amount: int, lexicon: Lexicon) -> str:
    kind, slug = quantity.split(":")[:2]
    plural = "s" * (amount != 1)
    if quantity == names.SIZE:
        return f"{title(names.SIZE_ORDER[min(amount, len(names.SIZE_ORDER)) - 1])} size or larger"
    if quantity.startswith(names.TALENTS_FROM):
        trees = [tree.name if (tree := lexicon.records.trees.get(each)) else title(each) for each in slug.split("|")]
        return f"{amount} talent{plural} from {names.in_words(trees)}"
    return {LEVEL: f"level {amount}", names.BASE_ATTACK: f"base attack bonus +{amount}"}.get(quantity) or {
        "attribute": f"{ABILITIES.get(slug)} {amount}",
        "skill": f"{'trained' if amount else 'untrained'} in {skill_label(slug)}",
        "feats": f"{amount} {title(slug)} feat{plural}",
    }.get(kind, f"{amount} Force {slug}{plural}")


predicate = PredicateWriter(names.plain, lambda text: f"story:{names.plain(text)}").statements
