"""The spellings under which prerequisite text and names are compared."""

import re
import unicodedata
from functools import lru_cache

_LINK = re.compile(r"@\w+\[([^\[\]]*)\](?:\{([^{}]*)\})?")
_MARKUP = re.compile(r"</?[a-z]+>|[*\"“”]")
_PLAIN = str.maketrans("’‘–—−‑", "''----")
_SEPARATORS = re.compile(r"[\W_]+")


def normal(text: str) -> str:
    """Text in lower case, without links, markup or closing punctuation."""
    text = _LINK.sub(lambda link: link[2] or link[1].rpartition(".")[2], text)
    text = _MARKUP.sub("", unicodedata.normalize("NFKC", text).lower().translate(_PLAIN))
    return " ".join(text.replace("&", " and ").replace("and/or", "or").split()).strip(" .,;")


@lru_cache(maxsize=4096)
def key(text: str) -> str:
    """A name as a slug, so that hyphens, apostrophes and capitals make no difference."""
    return _SEPARATORS.sub("-", text.lower().replace("'", "").replace("’", "")).strip("-")
