"""Sentences that show a word in use: the reference's for its sense, and the corpus's."""

import re
from collections.abc import Iterable

import numpy as np

from ...concordance.examples import Example, Examples
from ...concordance.surroundings import is_capitalised, sample_positions, units_around
from ...language.inflection import inflect
from ...language.tags import POS_OF_TAG
from ...language.word_tables import INFLECTIONS
from ...reference.offensive import is_listed
from ...store.view import CorpusView
from ..sources import WordSources

# An example is chosen from the most topical uses in a sample: this share, but at least this many.
USES_READ, ON_TOPIC_SHARE, FEWEST_ON_TOPIC = 1_000, 0.1, 10
TOPIC_WINDOW = 20  # tokens on each side
MOST_OF_EACH, MOST_READ = 2, 8  # sentences
LONGEST = 160  # characters


def topic_of(sources: WordSources, clues: Iterable[str]) -> np.ndarray:
    """A weight for each headword, which is 1 for the clues and 0 for the others."""
    topic = np.zeros(sources.model.lexicon.headwords)
    units = [unit for clue in clues for unit in sources.model.lookup.frequent_units(clue)]
    topic[[unit for unit in units if unit < len(topic)]] = 1
    return topic


def topical_examples(corpus: CorpusView, word: int, topic: np.ndarray) -> Examples:
    """The word's best sentences among those whose passages are nearest to the sense's topic.

    So "body" gets a sentence on anatomy as a choice for "tissue", and not one on committees.
    """
    lexicon = corpus.lexicon
    positions = sample_positions(corpus, word, USES_READ).astype(np.int64)
    is_name = word < lexicon.headwords and lexicon.is_name[word]
    as_usual = positions[is_capitalised(corpus, positions) == is_name]
    positions = as_usual if len(as_usual) else positions
    around = units_around(corpus, positions, TOPIC_WINDOW)
    is_other_word = (around >= 0) & (around < lexicon.headwords) & (around != word)
    on_topic = (np.sqrt(topic.take(around, mode="clip")) * is_other_word).sum(axis=1)
    count = max(int(ON_TOPIC_SHARE * len(positions)), FEWEST_ON_TOPIC)
    positions = np.sort(positions[np.argsort(-on_topic, kind="stable")[:count]])
    return Examples(corpus, positions, positions)


def with_word(examples: Iterable[str], lemma: str, pos: str) -> list[str]:
    """WordNet's examples are for all the words of a sense. These have this one, in any form."""
    tags = (tag for tag in INFLECTIONS if pos in (POS_OF_TAG[tag], "x"))
    forms = {lemma, *(inflect(lemma, tag) for tag in tags)}
    # A verb's object may stand before its particle: "put the meeting off".
    space = r" (?:\S+ ){0,3}" if pos == "v" else " "
    either = "|".join(space.join(map(re.escape, form.split(" "))) for form in sorted(forms))
    pattern = re.compile(rf"(?<![\w-])(?:{either})(?![\w-])", re.IGNORECASE)
    return [*filter(pattern.search, examples)][:MOST_OF_EACH]


def without_stray_quotes(text: str) -> str:
    """A sentence may be the first or last of a longer speech."""
    is_whole = text.count("“") == text.count("”") and text.count('"') % 2 == 0
    return text if is_whole else text.strip('“”"')


def is_crude(sources: WordSources, example: Example) -> bool:
    """Whether it has a slur or an obscenity other than the word itself."""
    rest = example.text[: example.keyword[0]] + example.text[example.keyword[1] :]
    return sources.is_english and any(map(is_listed, re.findall(r"\w+", rest.lower())))


def corpus_examples(sources: WordSources, unit: int, clues: Iterable[str]) -> list[str]:
    """Short ones, and no crude ones."""
    examples = topical_examples(sources.model.corpus, unit, topic_of(sources, clues))
    found: list[str] = []
    for example in map(examples.__getitem__, range(min(len(examples), MOST_READ))):
        line = example.on_one_line()
        text = without_stray_quotes(line.text)
        if len(text) <= LONGEST and not is_crude(sources, line) and text not in found:
            found.append(text)
        if len(found) == MOST_OF_EACH:
            break
    return found
