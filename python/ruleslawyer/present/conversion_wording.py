"""The words on a converted card, which the terminal and the page share."""

from ruleslawyer.questions.conversion import Conversion


def label_of(number: str) -> str:
    return number.upper() if len(number) < 3 else number.title()


def omissions_of(answer: Conversion) -> list[str]:
    """What is not converted: a sentence for each reason."""
    by_reason: dict[str, list[str]] = {}
    for name, cause in answer.not_converted:
        by_reason.setdefault(cause, []).append(name)
    return [f"{'; '.join(names)}: {cause}" for cause, names in by_reason.items()]
