"""Refuses a text in another language than the thesaurus's, for which any answer would be wrong."""

import re

from ..base.errors import OtherLanguage
from ..language.identification import language_chances
from ..language.language import languages_with_folders
from ..language.spelling import fold
from ..model.model import Model
from .files import LONGEST_MANUSCRIPT
from .reviewing.markup import only_prose

# A text is refused only if the thesaurus knows less than this share of its words, and the
# identifier finds another language this many times likelier. Either alone errs on short texts.
MOST_KNOWN, LEAST_ODDS = 0.6, 100
# The identifier easily takes a line of Spanish for Aragonese, so our own languages get this prior.
_SUPPORTED_PRIOR = 10_000
_RAREST_KNOWN = 1e-6  # A large corpus quotes other languages, so rarer words prove nothing.
_SAMPLES, _SAMPLE_LENGTH = 5, 400  # A long text is judged by a few samples.
_BLANKED = re.compile(r"  [\s|]*+")
_WORD = re.compile(r"[^\W\d_]+")


def _sample(text: str) -> str:
    """It is taken from the prose alone, since code and markup look like English."""
    text = _BLANKED.sub(" ", only_prose(text[:LONGEST_MANUSCRIPT]))
    step = max(-(-len(text) // _SAMPLES), _SAMPLE_LENGTH)
    return "".join(text[at : at + _SAMPLE_LENGTH] for at in range(0, len(text), step))


def _is_known(model: Model, word: str) -> bool:
    lexicon = model.lexicon
    if word in model.lookup.language.stop_words:
        return True
    uses = sum(int(lexicon.form_counts[form]) for form in lexicon.forms.find_all(word))
    return uses > _RAREST_KNOWN * model.manifest.tokens


def check_language(model: Model, text: str, around: str = "") -> None:
    model, text = model.whole, _sample(text)
    words, own = _WORD.findall(fold(text)), model.manifest.settings.language
    if sum(_is_known(model, word) for word in words) >= MOST_KNOWN * len(words):
        return
    chances = language_chances(_sample(around) or text)
    named = languages_with_folders()
    likeliest = max(chances, key=lambda c: chances[c] * (_SUPPORTED_PRIOR if c in named else 1))
    if own in chances and chances[likeliest] > LEAST_ODDS * chances[own]:
        theirs = named[likeliest].name if likeliest in named else f"the language '{likeliest}'"
        raise OtherLanguage(
            f"This text seems to be in {theirs}, and {model.name} is not. "
            "Use a thesaurus that was built from texts in that language.",
            likeliest,
        )
