"""Learns resources/english/ranker.json. The sentence models must be installed.

    python -m scripts.train_ranker GOLD_FOLDER th_en_US_v2.dat OTHER_THESAURUS...

There is a ranker for each kind of reference, with a large corpus and with a small one. General
English is the large one. The other thesauri stand for those that users build.
"""

import json
import sys
from dataclasses import asdict
from pathlib import Path

from benchmarks.ranking import ask, read, train_ranker, train_reranker, train_senses, weigh_senses
from benchmarks.substitutes import COINCO, training_passages
from thesaurus_gui import GENERAL_ENGLISH, Thesaurus, has_models
from thesaurus_gui.engine.writing.ranking.ranker import WEIGHTS_FILE

# The reranker learns from all passages with the default sources, and from one in this many with
# each other thesaurus and reference.
ONE_IN = 8


def main(gold: str, mythes: str, *small: str) -> None:
    if not has_models():
        raise SystemExit("The sentence models are not installed. Run: thesaurus models --download")
    passages = training_passages(Path(gold))
    fewer = [each for each in passages if each.gold_set != COINCO]
    senses, rankers, read_cases, turn = {}, {}, [], 0
    for size, folders in {"large": [GENERAL_ENGLISH], "small": small}.items():
        thesauri = [Thesaurus.open(folder) for folder in folders]
        for source, reference in {"wordnet": "wordnet", "mythes": mythes, "none": "none"}.items():
            is_default, cases, with_models = not rankers, [], []
            for thesaurus in thesauri:
                share, turn = passages[turn % ONE_IN :: ONE_IN], turn + 1
                cases += ask(thesaurus, reference, passages if is_default else fewer)
                with_models += ask(thesaurus, reference, passages if is_default else share, True)
            senses = senses or train_senses(cases) | train_senses(with_models)
            for case in cases + with_models:
                weigh_senses(case, senses)
            rankers[f"{source}, {size}"] = asdict(ranker := train_ranker(cases))
            read_cases += [read(case, ranker) for case in with_models]
            print(f"Trained with {source} and a {size} corpus.", flush=True)
    learnt = {"senses": senses, "rankers": rankers, "reranker": asdict(train_reranker(read_cases))}
    # A list of numbers stays on one line.
    text = json.dumps(learnt, indent=1).replace("\n    ", "")
    WEIGHTS_FILE.write_text(text + "\n", encoding="utf-8")


if __name__ == "__main__":
    if len(sys.argv) < 4:
        raise SystemExit(__doc__)
    main(*sys.argv[1:])
