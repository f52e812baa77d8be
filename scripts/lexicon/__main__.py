"""Makes resources/english/lexicon. The sentence models must be installed.

    python -m scripts.lexicon OPEN_DICTIONARY/api SEMCOR/data/semcor3.0 WORK

WORK keeps what the models have read, so a second run is quick.
"""

import sys
from pathlib import Path

import numpy as np

from thesaurus_gui import GENERAL_ENGLISH, Thesaurus
from thesaurus_gui.engine.base.resources import resource
from thesaurus_gui.engine.neural.models import sentence_models
from thesaurus_gui.engine.reference.wordnet import wordnet
from thesaurus_gui.engine.reference.wordnet_table import WordNetTable

from .encoding import Encodings
from .own_lists import own_senses
from .projection import rivals_of_uses, sense_vectors, train
from .tables import Tables
from .wiktionary import wiktionary_senses
from .wordnet import wordnet_senses


def main(wiktionary: Path, semcor: Path, work: Path) -> None:
    if not (models := sentence_models()):
        raise SystemExit("The sentence models are not installed. Run: thesaurus models --download")
    lexicon = Thesaurus.open(GENERAL_ENGLISH)._model.lexicon
    counts = dict(zip(lexicon.names.tolist(), lexicon.counts.tolist(), strict=True))

    def is_wanted(word: str, pos: str) -> bool:
        is_known = f"{word}/{pos}" in counts or (
            pos != "n" and wordnet().standing(word, pos).senses
        )
        return bool(len(word) > 1 and word.islower() and is_known)

    dictionaries = (
        wordnet_senses(semcor, WordNetTable(resource("wordnet/links.npz"))),
        wiktionary_senses(wiktionary, is_wanted),
        [*own_senses()],
    )
    work.mkdir(parents=True, exist_ok=True)
    encodings, senses = Encodings(models, work), [each for one in dictionaries for each in one]
    definitions = np.vstack([*map(encodings.of_definitions, dictionaries)])
    uses = np.vstack([*map(encodings.of_uses, dictionaries)])
    owners = np.repeat(np.arange(len(senses)), [len(sense.uses) for sense in senses])
    of_use, of_definition = train(uses, owners, rivals_of_uses(senses), definitions)
    vectors = sense_vectors(of_definition.project(definitions), of_use.project(uses), owners)

    wording = np.vstack([*map(encodings.of_wording, dictionaries)])
    tables, folder = Tables(senses, vectors, wording, counts), resource("english/lexicon")
    folder.mkdir(exist_ok=True)
    projection = of_use.matrix.astype(np.float16)
    np.savez_compressed(folder / "links.npz", **tables.links())
    np.savez_compressed(folder / "vectors.npz", **tables.vectors(), projection=projection)


if __name__ == "__main__":
    if len(sys.argv) != 4:
        raise SystemExit(__doc__)
    main(*map(Path, sys.argv[1:]))
