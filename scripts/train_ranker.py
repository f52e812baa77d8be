"""Learns the ranker's weights, resources/english/ranker.json, from the dev part of SWORDS.

    python -m scripts.train_ranker swords-dev.tsv th_en_US_v2.dat OTHER_THESAURUS...

There is a set of weights for each kind of reference, with a large corpus and with a small one.
General English is the large one. The other thesauri stand for those that users build.
"""

import json
import sys
from dataclasses import asdict
from pathlib import Path

from benchmarks.substitutes import ask, read_passages, train
from thesaurus_gui import GENERAL_ENGLISH, Thesaurus
from thesaurus_gui.engine.writing.ranking.ranker import WEIGHTS_FILE


def main(swords: str, mythes: str, *small: str) -> None:
    passages, profiles = read_passages(Path(swords)), {}
    for size, folders in {"large": [GENERAL_ENGLISH], "small": small}.items():
        thesauri = [Thesaurus.open(folder) for folder in folders]
        for source, reference in {"wordnet": "wordnet", "mythes": mythes, "none": "none"}.items():
            cases = [case for each in thesauri for case in ask(each, reference, passages)]
            profiles[f"{source}, {size}"] = asdict(train(cases))
            print(f"Trained with {source} and a {size} corpus.", flush=True)
    WEIGHTS_FILE.write_text(json.dumps(profiles, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    if len(sys.argv) < 4:
        raise SystemExit(__doc__)
    main(*sys.argv[1:])
