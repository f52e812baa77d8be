"""gensim's word2vec, the peer for quality and for the time to a first answer.

It runs in its own process: `lemmas THESAURUS FILE`, then `SETTING FILE GOLD_FOLDER`.
"""

import json
import sys
from pathlib import Path

import numpy as np

from thesaurus_gui import Thesaurus
from thesaurus_gui.engine.base.threads import CORES
from thesaurus_gui.engine.evaluation.gold import read_gold
from thesaurus_gui.engine.evaluation.scores import spearman

from .bench import seconds

SETTINGS = {
    "defaults": {},
    "skip-gram": {"sg": 1, "window": 2, "vector_size": 300, "negative": 10},
}
GOLD = ("wordnet-queries.tsv", "simlex999.tsv", "men3000.tsv")


def write_lemmas(thesaurus: Path, output: Path) -> None:
    corpus = Thesaurus.open(thesaurus)._model.corpus
    lexicon, units = corpus.lexicon, corpus.token_units.whole()
    names = [*lexicon.names.tolist(), "\n", "\n"]  # The markers count from the end.
    is_kept = np.array([name == "\n" or any(map(str.isalpha, name[:-2])) for name in names])
    text = " ".join(np.array(names, object)[units[is_kept[units]]])
    output.write_text(text, encoding="utf-8")


def train_and_score(setting: str, lemmas: Path, gold: Path) -> dict[str, float | None]:
    from gensim.models import Word2Vec

    model = Word2Vec(workers=CORES, min_count=10, **SETTINGS[setting])
    model.build_vocab(corpus_file=str(lemmas))
    sizes = {"total_words": model.corpus_total_words, "epochs": model.epochs}
    training = seconds(lambda: model.train(corpus_file=str(lemmas), **sizes))

    vectors, keys = model.wv, np.array(model.wv.index_to_key)
    pos = np.array([key[-1] for key in keys])
    lists, *ratings = (read_gold(gold / name) for name in GOLD)
    hits = 0
    for query, related in lists.queries:
        if query in vectors:
            cosines = vectors.most_similar(query, topn=None)
            cosines[(pos != query[-1]) | (keys == query)] = -1
            hits += sum(key[:-2] in related for key in keys[np.argsort(-cosines)[:10]])
    figures = {"seconds": training, GOLD[0]: hits / 10 / len(lists.queries)}
    for each in ratings:
        pairs = [(a.lower(), b.lower(), rating) for a, b, rating in each.pairs]
        known = [
            (vectors.similarity(a, b), r) for a, b, r in pairs if a in vectors and b in vectors
        ]
        figures[each.name] = spearman(*zip(*known, strict=True))
    return figures


if __name__ == "__main__":
    task, first, second = sys.argv[1:]
    if task == "lemmas":
        write_lemmas(Path(first), Path(second))
    else:
        print(json.dumps(train_and_score(task, Path(first), Path(second))))
