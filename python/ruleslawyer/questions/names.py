"""The names by which users ask after statistics and modifiers."""

import re

from ruleslawyer.questions.answers import Modifier


def normal_name(name: str) -> str:
    return ":".join(re.sub(r"[\W_]+", "-", re.sub("['’]", "", part)).strip("-") for part in name.lower().split(":"))


def is_called(modifier: Modifier, slug: str) -> bool:
    return slug in (modifier.slug, modifier.id, normal_name(modifier.label), normal_name(modifier.source))
