"""Tags, lemmas and trees from a spaCy pipeline."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from ..base.errors import Message, Remedy, ThesaurusError
from ..language.tagsets import UNIVERSAL_TAGSET
from ..reading.document import Document, Token
from ..reading.parts import cut_point

# The parser holds a batch of passages at once, so these two numbers bound the memory that it takes.
_MAX_PASSAGE = 5000  # Characters.
_BATCH_SIZE = 32
_BLANK_LINE = re.compile(r"\n[^\S\n]*\n")


def check_pipeline(pipeline: str) -> None:
    """Raises if spaCy or the pipeline is missing, without loading either."""
    _locate(pipeline)


def annotate(documents: Iterable[Document], pipeline: str) -> Iterator[Document]:
    """Fills in `sentences`. A document that came with its own keeps them."""
    for document in documents:
        if document.sentences is None:
            document = replace(document, sentences=list(_sentences(document.text, _load(pipeline))))
        yield document


def _locate(pipeline: str) -> Path:
    if find_spec("spacy") is None:
        raise ThesaurusError(
            Message(
                "spaCy is not installed. Install it with: pip install spacy.",
                Remedy("To do without it", "analyzer", "plain"),
            )
        )
    folders = [Path(pipeline)] if pipeline else []
    if pipeline.isidentifier() and (package := find_spec(pipeline)):
        folders += map(Path, package.submodule_search_locations or ())
    for folder in folders:
        # A package keeps its pipeline in a folder named after the version.
        for config in (*folder.glob("config.cfg"), *sorted(folder.glob("*-*/config.cfg"))):
            return config.parent
    raise ThesaurusError(
        f"There is no spaCy pipeline '{pipeline}'. Give the folder of one, or install one by name, "
        "as in: python -m spacy download de_core_news_sm"
    )


@lru_cache(maxsize=1)
def _load(pipeline: str) -> Any:
    folder = _locate(pipeline)
    try:
        import spacy

        nlp = spacy.load(folder, exclude=["ner"])
    except Exception as error:  # It may be damaged, or need another version or a plug-in.
        raise ThesaurusError(f"The spaCy pipeline '{pipeline}' does not load: {error}") from error
    if not {"parser", "senter", "sentencizer"} & set(nlp.pipe_names):
        nlp.add_pipe("sentencizer")
    return nlp


def _passages(text: str) -> Iterator[str]:
    """The paragraphs, cut if long. White space becomes one space, or spaCy makes it a token."""
    for paragraph in _BLANK_LINE.split(text):
        paragraph, start = " ".join(paragraph.split()), 0
        while start < len(paragraph):
            is_long = len(paragraph) - start > _MAX_PASSAGE
            end = cut_point(paragraph, start, _MAX_PASSAGE) if is_long else len(paragraph)
            yield paragraph[start:end].strip()
            start = end


def _sentences(text: str, nlp: Any) -> Iterator[list[Token]]:
    end = 0
    for passage in nlp.pipe(_passages(text), batch_size=_BATCH_SIZE):
        for sentence in passage.sents:
            tokens = []
            for word in sentence:
                form = word.text
                start = text.index(form, end)
                end = start + len(form)
                head = -1 if word.head.i == word.i else word.head.i - sentence.start
                tokens.append(Token(form, start, end, _tag(word), word.lemma_, head, word.dep_))
            yield tokens


def _tag(word: Any) -> str:
    # The German pipelines call an uninflected adjective an adverb, even in "der Preis ist hoch".
    return "ADJ" if word.tag_ == "ADJD" else UNIVERSAL_TAGSET.get(word.pos_, "")
