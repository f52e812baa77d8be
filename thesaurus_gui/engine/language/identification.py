"""Identifies the language of a text."""

from functools import cache
from typing import Any

_OUR_CODES = {"no": "nb"}


@cache
def _identifier() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    identifier = LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
    # Its longer codes are for dialects and creoles, which it often mistakes a terse text for.
    identifier.set_languages([code for code in identifier.nb_classes if len(code) == 2])
    return identifier


def language_chances(text: str) -> dict[str, float]:
    """How likely each language is, by its code. The first call takes most of a second."""
    return {_OUR_CODES.get(code, code): chance for code, chance in _identifier().rank(text)}
