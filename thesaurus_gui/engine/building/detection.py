"""Finds the language of a build's texts from a sample of them."""

from collections.abc import Iterator, Sequence
from itertools import islice

from ..language.identification import language_chances
from ..reading import Report, Source, read
from ..settings.reading import ReadOptions

AUTO = "auto"
SOURCES_SAMPLED, MOST_SOURCES_TRIED = 5, 50
PASSAGE = 2_000  # The characters taken from each source.
FEWEST_WORDS = 15  # With fewer different words, a text is too short to tell.
FEWEST_CHARACTERS = 40  # The same, in different characters, for a script without spaces.
# English is ruled out if the library finds another language this many times likelier. Its best
# guess may still be far from sure, as between Croatian and Bosnian.
ODDS_AGAINST_ENGLISH = 100
# These make up about 15% of English prose. Other languages share many other English function words.
_ENGLISH_WORDS, PLAINLY_ENGLISH = ("the", "and", "of", "that", "with", "which", "you"), 0.07


def _passage(source: Source, options: ReadOptions) -> str:
    """From the middle of the first documents, since a book may start with a notice in English."""
    texts: list[str] = []
    size = 0
    for document in read(source, options, Report()):
        texts.append(document.text)
        if (size := size + len(document.text) + 1) >= PASSAGE:
            break
    return "\n".join(texts)[max(size - PASSAGE, 0) // 2 :][:PASSAGE]


def _passages(sources: Sequence[Source], options: ReadOptions) -> Iterator[str]:
    """From sources that are spread over the list, and from others if those have no text."""
    step = max(len(sources) // SOURCES_SAMPLED, 1)
    order = (source for start in range(step) for source in sources[start::step])
    passages = (_passage(source, options) for source in islice(order, MOST_SOURCES_TRIED))
    return islice(filter(str.strip, passages), SOURCES_SAMPLED)


def language_of_text(text: str) -> str:
    """A language's code. It is English for a text that is too short to tell, or may be English."""
    words = [word for word in text.lower().split() if word[0].isalpha() and word[-1].isalpha()]
    other_letters = {letter for letter in text if letter > "\u0e00" and letter.isalpha()}
    if len(set(words)) < FEWEST_WORDS and len(other_letters) < FEWEST_CHARACTERS:
        return "en"
    # Loading the library's model takes most of a second, so plainly English text skips it.
    if sum(word in _ENGLISH_WORDS for word in words) > PLAINLY_ENGLISH * len(words):
        return "en"
    chances = language_chances(text)
    code = max(chances, key=chances.__getitem__)
    return code if chances[code] > ODDS_AGAINST_ENGLISH * chances["en"] else "en"


def detect_language(sources: Sequence[Source], options: ReadOptions) -> str:
    return language_of_text("\n".join(_passages(sources, options)))
