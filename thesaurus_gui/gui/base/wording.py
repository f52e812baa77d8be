"""The engine's names and messages as the window words them."""

import html
from pathlib import Path

import thesaurus_gui

from ... import (
    GENERAL_ENGLISH,
    PARTS_OF_SPEECH,
    Contexts,
    Info,
    Message,
    Remedy,
    Word,
    WordSense,
    parse_measure,
)

PLAIN_CONTEXTS = {
    "combined": "Meaning",
    "grammar": "Grammar",
    "window:2": "Nearby words",
    "topic:50": "Topic",
}
# The label of each build option's field. The build dialog and the advice in messages share them.
OPTION_LABELS = {
    "language": "Language",
    "analyzer": "Analyser",
    "unit": "Unit",
    "min_count": "Minimum count",
    "where": "Where",
    "format": "Format",
    "encoding": "Encoding",
    "text_column": "Text column",
    "columns": "Columns",
    "terms": "Terms",
    "stopwords": "Stop list",
    "corrections": "Corrections",
    "grammar": "Grammar",
    "phrases": "Find multi-word terms",
    "drop_duplicates": "Drop duplicate sentences",
    "sample": "The sample",
}
_TICKED_OPTIONS = ("phrases", "drop_duplicates", "sample")
_SHORT_SOURCES = {"corpus": "texts", "model": "model"}
OPPOSITE = "↔"
VERDICT_KEYS = {
    "synonym": "S",
    "related": "R",
    "antonym": "A",
    "broader": "B",
    "narrower": "N",
    "rejected": "X",
}


def _window_advice(remedy: Remedy) -> str:
    if remedy.option == "refresh":
        return f"{remedy.purpose}, choose File > Refresh from sources."
    if remedy.option not in OPTION_LABELS:
        return ""  # The window has no field for it.
    verb = "tick" if remedy.option in _TICKED_OPTIONS else "set"
    value = f" to {remedy.value}" if remedy.value else ""
    return f"{remedy.purpose}, {verb} “{OPTION_LABELS[remedy.option]}”{value} in the build options."


def with_fields(message: str) -> str:
    """A message of the engine, with each remedy worded as a field or command of the window."""
    return Message(message).worded(_window_advice).strip()


def tooltip(*paragraphs: str) -> str:
    """Qt shows a tooltip as HTML if it looks like HTML, so the text is always escaped."""
    lines = (html.escape(each).replace("\n", "<br>") for each in paragraphs if each)
    return "".join(f"<p>{line}</p>" for line in lines)


def counted(number: float, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def name_of(path: Path) -> str:
    return (
        "General English" if str(path) == GENERAL_ENGLISH else path.name.removesuffix(".thesaurus")
    )


def is_damaged(path: Path) -> str:
    return f"The thesaurus “{name_of(path)}” is damaged"


def rounded(number: int) -> str:
    return f"{number / 1e6:,.1f}M" if number >= 1e6 else f"{number:,}"


def about_thesaurus(info: Info) -> str:
    headwords = counted(info.words, "headword")
    is_table = info.settings.get("format") == "counts"
    text = f"{rounded(info.tokens)} words and punctuation marks"
    return headwords if is_table else f"{text}, {headwords}"


def without_text(name: str, lacking: str) -> str:
    return (
        f"{name} has counts but no text, so it has no {lacking}. "
        "Open the sample, or a thesaurus of your own texts."
    )


def source_name(source: str) -> str:
    return _SHORT_SOURCES.get(source) or thesaurus_gui.SOURCE_TITLES[source]


def as_list_item(word: str) -> str:
    """So written that a list of words is not cut within it."""
    return f'"{word}"' if {*word} & {*",;"} else word


def subject_name(word: Word) -> str:
    """A word, with its sense if it stands for one."""
    sense = word.sense if isinstance(word, WordSense) else ""
    return f"{word.display} ({sense})" if sense else word.display


def about_word(word: Word) -> str:
    kind = "name" if word.is_name else PARTS_OF_SPEECH.get(word.pos, "word")
    return f"{kind}, {counted(word.count, 'use')}{in_sample(word)}"


def in_sample(word: Word | None) -> str:
    """What follows a count of a sense that stands for only some of its lines."""
    return " in the sample" if isinstance(word, WordSense) and word.is_sample else ""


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
