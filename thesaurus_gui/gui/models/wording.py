"""The engine's names and messages as the window words them."""

import html
import re

from ... import Contexts, Word
from ...engine.language.tags import PARTS_OF_SPEECH
from ...engine.similarity.measures import parse_measure

PLAIN_CONTEXTS = {
    "combined": "Meaning",
    "grammar": "Grammar",
    "window:2": "Nearby words",
    "topic:50": "Topic",
}
# The engine's remedies name command-line options.
_REMEDIES = {
    r"with --language, such as --language de": "under More options, when you build",
    r", or use --sample": "",
    r"name the texts as they are now, with --refresh": "build anew from the texts as they are now",
    r"Use --refresh": "Use Refresh from sources",
    r"Build it with --phrases or --terms": "Add terms under File > Thesaurus settings",
    r"with fewer --jobs": "with other programs closed",
    r"--(format|encoding|language|columns|where|text-column)\b": r"the option “\1”",
    r"--min-count": "the option “minimum count”",
    r"--analyzer": "the option “analyser”",
}


def in_window_terms(message: str) -> str:
    for option, words in _REMEDIES.items():
        message = re.sub(option, words, message)
    return message


def tooltip(*paragraphs: str) -> str:
    """Qt guesses whether a tooltip is markup, so every one is made into safe markup."""
    lines = (html.escape(each).replace("\n", "<br>") for each in paragraphs if each)
    return "".join(f"<p>{line}</p>" for line in lines)


def counted(number: float, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def roughly(number: int) -> str:
    return f"{number / 1e6:,.1f} million" if number >= 1e6 else f"{number:,}"


def about_word(word: Word) -> str:
    kind = "name" if word.is_name else PARTS_OF_SPEECH.get(word.pos, "word")
    return f"{kind}, {counted(word.count, 'use')}"


def time_left(seconds: float | None) -> str:
    if seconds is None:
        return ""
    amount = f"{seconds / 60:.0f} min" if seconds > 90 else f"{max(seconds, 1):.0f} s"
    return f"about {amount} left"


def contexts_title(contexts: Contexts) -> str:
    title = PLAIN_CONTEXTS.get(contexts.name, contexts.name)
    return title if contexts == Contexts(contexts.name) else f"{title}, limited"


def measure_tooltip(name: str) -> str:
    measure = parse_measure(name)
    order = "A distance: lower is nearer." if measure.similarity.is_distance else ""
    return tooltip(measure.description, measure.formula, order)
