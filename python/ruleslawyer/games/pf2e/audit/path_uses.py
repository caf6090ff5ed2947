"""The paths of an actor's data that a rule writes and reads."""

from collections.abc import Iterator

from ruleslawyer.games.pf2e.audit.fields import INJECTED, all_texts, pattern
from ruleslawyer.games.pf2e.tables import usual_path
from ruleslawyer.games.pf2e.values import paths_in
from ruleslawyer.model.survey import SurveyedRule, Use


def path_uses(rule: SurveyedRule) -> Iterator[Use]:
    if rule.key == "ActiveEffectLike" and isinstance(path := rule.raw.get("path"), str):
        yield Use("sets", "path", usual_path(pattern(path, rule), "actor_aliases"), "path")
    for field, text in all_texts(rule.raw):
        read = [path for root, path in INJECTED.findall(text) if root == "actor"] if "{" in text else []
        if "@" in text:
            read += [path[len("actor.") :] for path in paths_in(INJECTED.sub("_", text)) if path.startswith("actor.")]
        for path in dict.fromkeys(read):
            yield Use("reads", "path", usual_path(path, "actor_aliases").replace("._.", ".*."), field)
