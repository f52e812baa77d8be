"""The English tagger and relation grammar against a treebank's gold tags and trees."""

import gzip
from collections import Counter
from pathlib import Path

import conllu
import numpy as np

from thesaurus_gui.engine.analysis.english import SURNAME, tag_english
from thesaurus_gui.engine.analysis.grammar import compiled_grammar
from thesaurus_gui.engine.analysis.trees import tree_links
from thesaurus_gui.engine.language.language import english
from thesaurus_gui.engine.language.relations import CLASSIC
from thesaurus_gui.engine.language.spelling import normalize
from thesaurus_gui.engine.language.tags import TAG_IDS, TAGS
from thesaurus_gui.engine.reading import Report, find_sources, read
from thesaurus_gui.engine.settings.building import Settings
from thesaurus_gui.engine.settings.reading import ReadOptions
from thesaurus_gui.engine.store.corpus import MARKER_TYPES

MARKERS = len(MARKER_TYPES)


def tag(words: list[str]) -> tuple[list[str], np.ndarray, np.ndarray]:
    """One sentence's spellings, tokens and tags, with the markers around it."""
    spellings = [""] * MARKERS + [normalize(word) for word in words]
    tokens = np.array([0, *range(MARKERS, len(spellings)), 0], np.int32)
    tags = tag_english(spellings, tokens, np.zeros(1, int), Settings())
    return spellings, tokens, np.where(tags == SURNAME, TAG_IDS["NNP"], tags)


def tagger_accuracy(treebank: Path) -> float:
    """The share of right Penn tags among the tokens that have a letter or digit."""
    right = total = 0
    with gzip.open(treebank, "rt", encoding="utf-8") as lines:
        for sentence in conllu.parse_incr(lines):
            gold = [token for token in sentence if isinstance(token["id"], int)]
            _, _, tags = tag([token["form"] for token in gold])
            for token, found in zip(gold, tags[1:-1], strict=True):
                if any(map(str.isalnum, token["form"])):
                    right, total = right + (TAGS[found] == token["xpos"]), total + 1
    return right / total


def pattern_links(words: list[str]) -> set[tuple[int, int, str]]:
    spellings, tokens, tags = tag(words)
    type_tags = np.concatenate([np.zeros(MARKERS, np.uint8), tags[1:-1]])
    forms = [spelling.lower() for spelling in spellings]
    dependents, heads, kinds, names = compiled_grammar(english().grammar).parse(
        forms, type_tags, tokens, MARKERS
    )
    rows = zip(dependents.tolist(), heads.tolist(), kinds.tolist(), strict=True)
    return {(dependent - 1, head - 1, names[kind][0]) for dependent, head, kind in rows}


def relation_scores(treebank: Path) -> dict[str, tuple[float, float]]:
    """Precision and recall of each of the five relations, from our own tags."""
    found, gold, right = Counter[str](), Counter[str](), Counter[str]()
    [source] = find_sources([treebank], Report())
    for document in read(source, ReadOptions(), Report()):
        for sentence in document.sentences or ():
            ours, theirs = (
                {(dependent, head, name.partition(":")[0]) for dependent, head, name in links}
                for links in (
                    pattern_links([token.form for token in sentence]),
                    tree_links(sentence),
                )
            )
            for tally, links in ((found, ours), (gold, theirs), (right, ours & theirs)):
                tally.update(name for _, _, name in links)
    return {name: (right[name] / found[name], right[name] / gold[name]) for name in CLASSIC}
