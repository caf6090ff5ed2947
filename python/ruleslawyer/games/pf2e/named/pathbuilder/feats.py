"""An export's feats, each with its level and slot, and its list of everything else: the specials."""

import re

from ruleslawyer.games.pf2e.named.pathbuilder.reader import Reader, is_blank, spellings, words
from ruleslawyer.games.pf2e.named.record import ANYTHING, Mention
from ruleslawyer.games.pf2e.schemas.pathbuilder import Feat
from ruleslawyer.games.pf2e.tables import SKILLS, table
from ruleslawyer.games.slugs import sluggify


def add_feats(reader: Reader) -> None:
    by_slot: dict[str, str] = {}
    # Older exports give a feat's category and level, and not the slot that it took.
    reader.flags["slotsAreGuessed"] = not any(feat.role for feat in reader.build.feats)
    previous: tuple[str, int | None] = ("", None)
    for feat in reader.build.feats:
        if is_blank(feat.name) or feat.kind in words("spell_kinds"):
            continue
        if feat.kind == "Heritage" and feat.name == reader.build.heritage:
            own_id = reader.roles["heritage"]
            reader.mention(feat.choice, own_id)
        else:
            own_id = _add_feat(reader, feat, by_slot.get(feat.parent_slot, "") if feat.parent_slot else "")
            # Older exports do not mark a feat that another one chose, but list it straight after that one.
            if not feat.role and own_id not in reader.remarks.grantable and previous[1] == feat.level:
                reader.remarks.grantable[own_id] = previous[0]
                reader.mention(reader.items[-1].source_id or feat.name, previous[0])
        by_slot[feat.slot], previous = own_id, (own_id, feat.level)


def _add_feat(reader: Reader, feat: Feat, parent: str) -> str:
    record, choice = reader.resolve_with_choice(feat.name, "feat")
    slot = "" if feat.role == "childChoice" else _slot(feat)
    own_id = reader.add_feat(record or reader.stand_in(feat.name, "feat"), feat.level, slot, parent)
    if slot == "archetype":
        reader.flags["variants"] = ["free-archetype"]
    for said in (choice, feat.choice):
        reader.mention(said, own_id)
    if not slot:
        reader.remarks.grantable[own_id] = parent or ANYTHING
        is_awarded = not (parent or feat.role)  # Otherwise the player picked it, for some feature’s choice.
        reader.mention(record.common.name if record else feat.name, parent, is_owned=is_awarded)
    return own_id


def _slot(feat: Feat) -> str:
    """Foundry's name for the kind of slot, or nothing for a feat that took none."""
    if not feat.level:
        return ""
    for pattern, slot in words("extra_slots").items():
        if re.fullmatch(pattern, feat.slot):
            return str(slot)
    is_usual = not feat.role or re.fullmatch(r".+ Feat \d+", feat.slot)
    return str(words("slots").get(feat.kind, "")) if is_usual else ""


def mention_specials(reader: Reader) -> None:
    # A skill among them does not say which choice it answers, and the ranks count it already.
    passed_over = {*SKILLS, *map(sluggify, [*words("descriptions"), reader.build.heritage])}
    for special in reader.build.specials:
        if special and not is_blank(special) and sluggify(special) not in passed_over:
            topic = next((topic for start, topic in words("topics").items() if special.startswith(start)), ANYTHING)
            is_reported = not reader.is_bare and sluggify(special) not in table("creature")["traditions"]
            reader.remarks.mentions.append(Mention(spellings(special), topic=topic, is_reported=is_reported))
    if reader.is_bare:
        reader.remarks.notes.append("Class features count only as far as the export’s ranks and bonuses show them.")
