"""Values as ASP terms, and back. All text from users' files passes through `string`."""

import json
import re
from fractions import Fraction
from functools import lru_cache
from urllib.parse import quote, unquote

from clingo import Symbol, SymbolType

from ruleslawyer.model.values import ABSENT, Absent, Failure, Structured, Value, to_json

# The bounds of encodings/core/numbers.lp.
LARGEST_NUMERATOR = 1_000_000
LARGEST_DENOMINATOR = 1_000

_UNSAFE = re.compile(r'[^ -~]|["\\%]')
_CONSTANTS: dict[str, Value] = {"true": True, "false": False, "null": None, "absent": ABSENT}


@lru_cache(maxsize=4096)
def string(text: str) -> str:
    """An ASP string. Percent-escapes carry what clingo's own cannot: NUL and unpaired surrogates."""
    return '"' + _UNSAFE.sub(lambda match: quote(match[0], safe="", errors="surrogatepass"), text) + '"'


def text_of(symbol: Symbol) -> str:
    return unquote(symbol.string, errors="surrogatepass")


def encode(value: Value) -> str:
    if isinstance(value, str):
        return f"text({string(value)})"
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, int | Fraction):
        numerator, denominator = value.numerator, value.denominator
        if abs(numerator) > LARGEST_NUMERATOR or denominator > LARGEST_DENOMINATOR:
            return "error(out_of_range)"
        return str(numerator) if denominator == 1 else f"fraction({numerator},{denominator})"
    if isinstance(value, Structured):
        return f"{'list' if value.is_list else 'object'}({string(value.text)})"
    if isinstance(value, Failure):
        return f"error({value.code})"
    return "absent" if isinstance(value, Absent) else "null"


def decode(symbol: Symbol) -> Value:
    if symbol.type == SymbolType.Number:
        return symbol.number
    name = symbol.name
    if name in _CONSTANTS:
        return _CONSTANTS[name]
    first, *others = symbol.arguments
    if name == "fraction":
        return Fraction(first.number, others[0].number)
    if name == "text":
        return text_of(first)
    if name == "error":
        return Failure(first.name)
    return _structure(first)


def _structure(contents: Symbol) -> Structured:
    """A list or object, with a list's history of edits played out."""
    edits = []
    while contents.type != SymbolType.String:
        edit, earlier, element = contents.arguments
        edits.append((edit.name, to_json(decode(element))))
        contents = earlier.arguments[0]
    data = json.loads(text_of(contents))
    for name, entry in reversed(edits):
        if name == "with" and entry not in data:
            data.append(entry)
        elif name == "without" and entry in data:
            data.remove(entry)
    return Structured.of(data)
