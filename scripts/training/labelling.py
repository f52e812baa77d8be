"""Labelled sentences: a treebank's, and raw text that a spaCy pipeline labels."""

import gzip
import random
from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import conllu
import numpy as np

from thesaurus_gui.engine.analysis.analyzer import tokenize
from thesaurus_gui.engine.analysis.sentences import mark_sentences, sentence_roles
from thesaurus_gui.engine.language.language import Language
from thesaurus_gui.engine.language.spelling import normalize
from thesaurus_gui.engine.store.corpus import MARKER_TYPES

_MARKERS = len(MARKER_TYPES)


class Word(NamedTuple):
    form: str
    tag: str  # Universal.
    own_tag: str  # In the tagset of the language's treebanks, such as Penn or STTS.
    lemma: str
    features: str  # As in "Number=Plur|Tense=Past".


Sentence = list[Word]


def treebank_sentences(path: Path, language: Language) -> Iterator[Sentence]:
    """A contraction such as "du" is one word, as we cut it, with the labels of its first part."""
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        for sentence in conllu.parse_incr(lines, field_parsers={"feats": lambda row, at: row[at]}):
            # Our tokeniser cuts English contractions where the treebank does.
            ranges = [] if language.is_english else sentence.filter(id=_is_range)
            written = {token["id"][0]: token["form"] for token in ranges}
            inner = {at + 1 for token in ranges for at in range(token["id"][0], token["id"][2])}
            words = sentence.filter(
                id=lambda at, inner=inner: isinstance(at, int) and at not in inner
            )
            forms = language.respelt([normalize(written.get(w["id"], w["form"])) for w in words])
            yield [
                Word(form, word["upos"], word["xpos"] or "", word["lemma"], word["feats"])
                for form, word in zip(forms, words, strict=True)
            ]


def _is_range(number: object) -> bool:
    return isinstance(number, tuple) and number[1] == "-"


def some_sentences(folder: Path, words: int, language: Language) -> list[list[str]]:
    """Random paragraphs of the folder's .txt files, cut into sentences and tokens as in a build."""
    texts = (path.read_text(encoding="utf-8") for path in sorted(folder.glob("*.txt")))
    lines = sorted({line for text in texts for line in text.split("\n") if line[:1] not in "<"})
    random.Random(0).shuffle(lines)
    enough = np.searchsorted(np.cumsum([line.count(" ") + 1 for line in lines]), words)
    text = np.frombuffer("\n\n".join(lines[:enough]).encode(), np.uint8)
    starts, ends, numbers, spellings = tokenize(text, language)
    roles, start = sentence_roles(spellings, language), np.zeros(1, np.int64)
    tokens, _, _ = mark_sentences(text, starts, ends, numbers, roles, start, np.zeros(1, bool))
    runs = groupby((tokens - _MARKERS).tolist(), lambda token: token >= 0)
    return [[spellings[token] for token in run] for is_word, run in runs if is_word]


def model_labelled(sentences: Iterable[list[str]], pipeline: str) -> Iterator[Sentence]:
    import spacy
    from spacy.tokens import Doc

    nlp = spacy.load(pipeline, exclude=["parser", "ner", "senter"])
    for document in nlp.pipe((Doc(nlp.vocab, words) for words in sentences), batch_size=128):
        yield [Word(t.text, t.pos_, t.tag_, t.lemma_, str(t.morph)) for t in document]


def cached(path: Path, sentences: Iterable[Sentence]) -> list[Sentence]:
    """Reads the sentences from the file, after writing them there if it does not exist."""
    if not path.exists():
        text = "\n\n".join("\n".join(map("\t".join, sentence)) for sentence in sentences)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
    blocks = [block.split("\n") for block in path.read_text(encoding="utf-8").split("\n\n")]
    words = {line: Word(*line.split("\t")) for line in {line for block in blocks for line in block}}
    return [list(map(words.__getitem__, block)) for block in blocks]
