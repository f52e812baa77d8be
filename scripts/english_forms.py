"""Writes the English lemmas and inflections of resources/english/, as LemmInflect gives them.

    python scripts/english_forms.py

LemmInflect cannot list its words, so it is asked about those of simplemma, and then about each
word that it answers with.
"""

import gzip
import os
import re
from collections.abc import Iterator, Sequence

from lemminflect import Inflections, Lemmatizer
from simplemma.strategies.dictionaries import DefaultDictionaryFactory

from thesaurus_gui.engine.base.resources import resource
from thesaurus_gui.engine.language.word_tables import INFLECTIONS, LEMMA_COLUMNS

WORD_CLASSES = {"a": "ADJ", "r": "ADV", "n": "NOUN", "v": "VERB"}
ENDINGS = ("er", "y", "ly", "ily", "ness", "iness", "ation")
# The pasts and participles that LemmInflect lacks or has wrong.
PASTS = {
    "beget": ("begot/begat", "begotten"),
    "betake": ("betook", "betaken"),
    "bethink": ("bethought", "bethought"),
    "foreknow": ("foreknew", "foreknown"),
    "misgive": ("misgave", "misgiven"),
    "outfight": ("outfought", "outfought"),
    "outride": ("outrode", "outridden"),
    "outsell": ("outsold", "outsold"),
    "overfly": ("overflew", "overflown"),
    "overspend": ("overspent", "overspent"),
    "run": ("ran", "run"),
    "shew": ("shewed", "shewn"),
    "sneak": ("sneaked/snuck", "sneaked/snuck"),
    "spotlight": ("spotlighted/spotlit", "spotlighted/spotlit"),
    "stay": ("stayed", "stayed"),
    "torpedo": ("torpedoed", "torpedoed"),
    "unfreeze": ("unfroze", "unfrozen"),
    "unmake": ("unmade", "unmade"),
    "uprise": ("uprose", "uprisen"),
}

MODALS = {"can", "dare", "may", "must", "ought", "shall", "will"}  # It has "could" for "canned".

LEMMATIZER, INFLECTER = Lemmatizer(), Inflections()
# Its overrides do more harm than good: they have "sting" for "stinging".
LEMMATIZER.overrides_fn = INFLECTER.overrides_fn = os.devnull

Table = dict[tuple[str, str], list[str]]  # By word, and by part of speech or tag.


def ask(words: set[str], lemmas: Table, inflections: Table) -> None:
    asked: set[str] = set()
    while words:
        asked |= words
        answers: set[str] = set()
        for word in words:
            found = LEMMATIZER.getAllLemmas(word)
            lemmas |= {
                (word, p): [*found[name]] for p, name in WORD_CLASSES.items() if name in found
            }
            forms = INFLECTER.getAllInflections(word) if found and word not in MODALS else {}
            inflections |= {(word, tag): [*forms[tag]] for tag in INFLECTIONS if tag in forms}
            answers.update(*found.values(), *forms.values())
        words = answers - asked


def variants(word: str) -> Iterator[str]:
    """Guesses at what the word list lacks, such as "farm-yard", "unused" and "colorfully"."""
    yield from (f"{word[:at]}-{word[at:]}" for at in range(2, len(word) - 1))
    yield from (prefix + word for prefix in ("un", "non", "non-", "semi"))
    yield from (stem + ending for stem in (word, word[:-1]) for ending in ENDINGS)
    for one, other in (("iz", "is"), ("or", "our"), ("e", "ae"), ("e", "oe")):
        yield from (word.replace(one, other, 1), word.replace(other, one, 1))


def mend(lemmas: Table, inflections: Table) -> None:
    for verb, pasts in PASTS.items():
        lemmas.setdefault((verb, "v"), [verb])
        for tag, forms in zip(("VBD", "VBN"), pasts, strict=True):
            inflections[verb, tag] = forms.split("/")
            for form in forms.split("/"):
                lemmas.setdefault((form, "v"), [verb])
    for (lemma, tag), spellings in list(inflections.items()):
        if tag == "VBD":  # The participle is given only where it differs from the past.
            inflections.setdefault((lemma, "VBN"), spellings)
        elif tag[:2] in ("JJ", "RB") and lemma.endswith("e"):  # It has "freeer".
            spellings[:] = (re.sub(f"{lemma}e(r|st)", rf"{lemma}\1", each) for each in spellings)


def write(name: str, table: Table, columns: Sequence[str]) -> None:
    """A line per word, with a cell per column. Slashes part the spellings in a cell."""
    rows = {
        word: ["/".join(table.get((word, column), ())) for column in columns] for word, _ in table
    }
    text = "".join("\t".join([word, *rows[word]]).rstrip() + "\n" for word in sorted(rows))
    resource(f"english/{name}.tsv.gz").write_bytes(gzip.compress(text.encode(), mtime=0))


def main() -> None:
    known = DefaultDictionaryFactory().get_dictionary("en")
    words = {word.lower() for word in (*known, *known.values())}
    lemmas: Table = {}
    inflections: Table = {}
    ask(words | {word.replace("-", "") for word in words}, lemmas, inflections)
    ask({each for word, _ in lemmas for each in variants(word)}, lemmas, inflections)
    mend(lemmas, inflections)
    write("lemmas", lemmas, LEMMA_COLUMNS)
    write("inflections", inflections, INFLECTIONS)


if __name__ == "__main__":
    main()
