"""The one error that the package raises on purpose."""

from collections.abc import Iterable


class RulesLawyerError(Exception):
    """A question could not be answered. `file` and `place` say where the cause is, when it is in a file."""

    def __init__(self, cause: str, *, file: str | None = None, place: str | None = None) -> None:
        super().__init__(cause)
        self.cause = cause
        self.file = file
        self.place = place

    def __str__(self) -> str:
        return ": ".join(part for part in (self.file, self.place, self.cause) if part)


def unwritable(file: object, error: Exception) -> RulesLawyerError:
    return RulesLawyerError(f"cannot be written ({getattr(error, 'strerror', error)})", file=str(file))


def near_names(name: str, known: Iterable[str], limit: int = 3, least_score: int = 65) -> list[str]:
    """The known names that look most like a misspelt one, best first."""
    from rapidfuzz import fuzz, process  # Only failures pay for the import.

    cutoff = max(least_score - 1, 0)  # It only spares work, and rapidfuzz rounds it.
    matches = process.extract(name, set(known), scorer=fuzz.ratio, processor=str.lower, limit=None, score_cutoff=cutoff)
    ranked = sorted((-score, match) for match, score, _ in matches if score >= least_score)
    return [match for _, match in ranked[:limit]]


def did_you_mean(name: str, known: Iterable[str]) -> str:
    """A sentence to append to a message about an unknown name, or nothing."""
    names = near_names(name, known)
    return f" Did you mean {' or '.join(names)}?" if names else ""


def shortened(text: str, longest: int) -> str:
    """For quoting: cut at a space if there is one, and marked where it is cut."""
    return text if len(text) <= longest else text[:longest].rsplit(" ", 1)[0].rstrip(",.;:") + "…"
