"""Trains a language's tagger and its table of word forms, and writes them into its folder.

    python -m scripts.train_tagger CODE TREEBANK.conllu.gz SPACY_PIPELINE FOLDER:WORDS...

It learns from the treebank, and from so many words of each folder's .txt files, as the spaCy
pipeline labels them. docs/maintainers/training.md says more.
"""

import argparse
import gzip
import tomllib
from pathlib import Path
from typing import Any

from thesaurus_gui.engine.analysis.tagger_model import TaggerModel
from thesaurus_gui.engine.base.resources import cache_folder
from thesaurus_gui.engine.language.language import (
    TAGGER_FILE,
    WORD_FORMS_FILE,
    Language,
    languages_with_folders,
)
from thesaurus_gui.engine.language.tags import PENN

from .training import perceptron
from .training.dictionary import Dictionary
from .training.form_table import form_table
from .training.labelling import Sentence, cached, model_labelled, some_sentences, treebank_sentences
from .training.tagging import Mender, in_convention_of, retagged


def train_english(gold: list[Sentence], labelled: list[Sentence], repeats: int) -> TaggerModel:
    """English has Penn tags, and gets its lemmas from scripts/english_forms.py."""
    tagged = [[(w.form, w.own_tag) for w in sentence] for sentence in gold * repeats + labelled]
    in_penn = [sentence for sentence in tagged if all(tag in PENN for _, tag in sentence)]
    return perceptron.train(in_penn, more_templates=False)


def train(
    language: Language,
    recipe: dict[str, Any],
    gold: list[Sentence],
    gold_by_model: list[Sentence],
    labelled: list[Sentence],
) -> tuple[TaggerModel, list[str]]:
    """The tagger, and the lines of the table of word forms. `recipe` is the training.toml."""
    dictionary = Dictionary(language, recipe["infinitive"], recipe["verb_form"])
    gold, gold_by_model, labelled = (
        retagged(sentences, recipe.get("tags", {})) for sentences in (gold, gold_by_model, labelled)
    )
    labelled = in_convention_of(gold, gold_by_model, labelled)
    labelled = Mender(labelled, dictionary, recipe).mended()
    sentences = gold * recipe["treebank_repeats"] + labelled
    tagged = [[(word.form, word.tag) for word in sentence] for sentence in sentences]
    return (
        perceptron.train(tagged, more_templates=True),
        form_table(gold, labelled, dictionary, language, recipe.get("lemmas", {})),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("code", choices=languages_with_folders())
    parser.add_argument("treebank", type=Path)
    parser.add_argument("pipeline")
    parser.add_argument("texts", nargs="+", metavar="FOLDER:WORDS")
    parser.add_argument(
        "--labels",
        type=Path,
        default=cache_folder() / "labels",
        help="where spaCy's labels are kept for the next run; empty it to label anew",
    )
    arguments = parser.parse_args()
    language = languages_with_folders()[arguments.code]
    recipe = tomllib.loads((language.folder / "training.toml").read_text(encoding="utf-8"))

    def label(name: str, sentences: list[list[str]]) -> list[Sentence]:
        path = arguments.labels / f"{language.code}-{name}.tsv"
        return cached(path, model_labelled(sentences, arguments.pipeline))

    gold, labelled = list(treebank_sentences(arguments.treebank, language)), []
    for folder, _, words in (text.rpartition(":") for text in arguments.texts):
        sentences = some_sentences(Path(folder), int(words), language)
        labelled += label(f"{Path(folder).name}-{words}", sentences)
    if language.is_english:
        tagger = train_english(gold, labelled, recipe["treebank_repeats"])
    else:
        gold_by_model = label(arguments.treebank.name, [[w.form for w in each] for each in gold])
        tagger, forms = train(language, recipe, gold, gold_by_model, labelled)
        packed = gzip.compress("\n".join(forms).encode(), mtime=0)
        (language.folder / WORD_FORMS_FILE).write_bytes(packed)
    tagger.save(language.folder / TAGGER_FILE)


if __name__ == "__main__":
    main()
