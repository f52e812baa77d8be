"""Makes resources/french/genders.txt from the determiners before the nouns of a French thesaurus.

thesaurus build novels-fr -o novels-fr.thesaurus --min-count 2
python -m scripts.french_genders novels-fr.thesaurus
"""

import sys
from pathlib import Path

from thesaurus_gui import Thesaurus
from thesaurus_gui.engine.language.french import GENDERS_FILE, prevailing
from thesaurus_gui.engine.writing.rewriting.french import genders_in_corpus

FEWEST_USES = 2


def main(folder: str) -> None:
    model, lines = Thesaurus.open(Path(folder))._model, []
    for noun, unit in sorted(model.lookup.headwords_named("n").items()):
        is_plain = noun.replace("-", "").isalpha() and not model.lexicon.is_name[unit]
        if is_plain and len(genders := genders_in_corpus(model, unit)) >= FEWEST_USES:
            lines.append(f"{noun}\t{prevailing(genders) or ''}\n")
    GENDERS_FILE.write_text("".join(lines), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
