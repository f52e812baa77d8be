"""From the `reference` that a caller names to the reference itself."""

from ..base.errors import ThesaurusError
from ..base.paths import PathLike, as_path
from ..settings.building import Settings
from .english import PHRASES, WIKTIONARY, english_reference
from .listings import Reference

CORPUS, MODEL = "corpus", "model"
SOURCE_TITLES = {
    CORPUS: "Usage",
    "wordnet": "WordNet",
    WIKTIONARY: "Wiktionary",
    PHRASES: "Phrase list",
    "mythes": "Thesaurus file",
    MODEL: "Sentence model",
}


def chosen_reference(name: PathLike | None, settings: Settings) -> Reference:
    if name is None:
        name = "wordnet" if settings.analysed_as.is_english else "none"
    if name == "none":
        return Reference()
    if name == "wordnet":
        if not settings.analysed_as.is_english:
            raise ThesaurusError(
                f"WordNet is English, and this thesaurus has the language '{settings.language}'. "
                "Choose a MyThes file of that language as the reference, or none."
            )
        english_reference().load_ahead()
        return english_reference()
    if not (path := as_path(name)).is_file():
        raise ThesaurusError(
            f"There is no reference '{name}'. Choose wordnet, none, or a MyThes .dat or .oxt file."
        )
    from .mythes import read_mythes
    from .other_language import check_language

    check_language(file := read_mythes(path, settings.language), path, settings.language)
    return file
