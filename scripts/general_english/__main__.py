"""Makes General English from a folder of its sources. See docs/maintainers/training.md."""

import argparse
import json
from pathlib import Path

from thesaurus_gui import Thesaurus
from thesaurus_gui.engine.language.overused import OVERUSED_ADVERBS
from thesaurus_gui.engine.model.general import FOLDER

from .packing import pack
from .pruning import Pruning
from .texts import write_texts
from .words import MIN_COUNT

STEPS = ("texts", "thesaurus", "pack")


def main() -> None:
    parser = argparse.ArgumentParser("python -m scripts.general_english", description=__doc__)
    parser.add_argument("sources", type=Path, help="the folder of the sources")
    parser.add_argument("work", type=Path, help="a folder for the texts and the full thesaurus")
    parser.add_argument("-o", "--output", type=Path, default=FOLDER, help="default: %(default)s")
    parser.add_argument("--start", choices=STEPS, default=STEPS[0], help="skip the earlier steps")
    arguments = parser.parse_args()
    steps = STEPS[STEPS.index(arguments.start) :]
    texts, sizes, full = (arguments.work / name for name in ("texts", "sizes.json", "thesaurus"))
    if "texts" in steps:
        sizes.write_text(json.dumps(write_texts(arguments.sources, texts)))
    if "thesaurus" in steps:
        Thesaurus.build(
            texts, full, format="text", encoding="utf-8", memory=2**32,
            min_count=MIN_COUNT, keep=OVERUSED_ADVERBS,
        )  # fmt: skip
    pack(full, json.loads(sizes.read_text()), arguments.output, Pruning())
    for path in sorted(arguments.output.iterdir()):
        print(f"{path.name:<16}{path.stat().st_size / 1e6:>6.1f} MB")


if __name__ == "__main__":
    main()
