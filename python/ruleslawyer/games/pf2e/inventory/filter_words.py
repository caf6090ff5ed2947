"""Words the filter of a ChoiceSet for a hint. It tests nothing."""

from ruleslawyer.games.pf2e.tables import table


def worded_filter(item_type: str, statements: object) -> str:
    phrases = [_phrase(each) for each in statements] if isinstance(statements, list) else []
    words = " ".join([f"any {item_type} in the packs", ", ".join(filter(None, phrases))]).strip()
    return words if all(phrases) else f"{words}, within what its text allows"


def _phrase(statement: object) -> str:
    match statement:
        case str():
            return _any_of([statement])
        case {"or": list(options)}:
            return _any_of(options)
        case {"lte": [str(prefix), int(most)]}:
            return str(table("choices")["filter_ceilings"].get(prefix, "")).format(most)
    return ""


def _any_of(options: list[object]) -> str:
    """Only for plain options that differ in their last part alone."""
    parts = [each.rpartition(":") for each in options if isinstance(each, str) and "{" not in each]
    if len(parts) != len(options) or len({prefix for prefix, _, _ in parts}) != 1:
        return ""
    return str(table("choices")["filter_words"].get(parts[0][0], "")).format(" or ".join(last for _, _, last in parts))
