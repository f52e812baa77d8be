"""Makes resources/english/descriptions.npz. The sentence models must be installed.

    python -m scripts.descriptions OPEN_DICTIONARY/api WORK

WORK keeps what the encoder has read, so a second run is quick. The file holds the numbers of
senses, so make it again whenever resources/wordnet or resources/english/lexicon is made again.
"""

import hashlib
import sys
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from thesaurus_gui import GENERAL_ENGLISH, Thesaurus
from thesaurus_gui.engine.base.arrays import Strings
from thesaurus_gui.engine.base.resources import resource
from thesaurus_gui.engine.language.negation import is_negative
from thesaurus_gui.engine.neural.encoder import Encoder, Encoding
from thesaurus_gui.engine.neural.models import has_models, models_folder
from thesaurus_gui.engine.neural.place import Place
from thesaurus_gui.engine.neural.runtime import unit_rows
from thesaurus_gui.engine.reference.description_table import STEPS
from thesaurus_gui.engine.reference.wordnet import wordnet
from thesaurus_gui.engine.store.lexicon import FUNCTION, POS_CODES

from .mapping import train
from .meanings import Meaning, Meanings
from .quantising import principal_axes, quantised

FEWEST_USES = 100  # The maps learn from the definitions of words that have this many.
TAGGED_USE = 500  # General English has about this many uses for each that WordNet counted.
SMOOTHING = 5  # uses, in the share that a part of speech has of a word


def encoded(places: Sequence[Place], work: Path) -> Encoding:
    """Texts of one length go together, which saves padding."""
    path = work / f"{hashlib.sha256(repr(places).encode()).hexdigest()[:16]}.npy"
    if not path.exists():
        order = np.argsort([len("".join(place)) for place in places], kind="stable")
        encoding = Encoder(models_folder(), threads=1).encode([places[at] for at in order])
        np.save(path, np.array(encoding, np.float16)[:, np.argsort(order)])
    return Encoding(*np.load(path).astype(np.float32))


def vector_arrays(meanings: list[Meaning], counts: Mapping[str, int], work: Path) -> dict:
    whole, word, rest = encoded([each.text for each in meanings], work)
    mean = (defined := unit_rows(whole + rest)).mean(axis=0)
    senses = np.hstack([unit_rows(defined - mean), unit_rows(word - word.mean(axis=0))])
    rows = {each.sense: row for row, each in enumerate(meanings) if each.is_wordnets}
    seconds = [
        each
        for each in meanings
        if not each.is_wordnets
        and each.sense in rows
        and counts.get(f"{each.namings[0].word}/{each.pos}", 0) >= FEWEST_USES
    ]
    bare = encoded([Place("", "", each.text.after.removeprefix(": ")) for each in seconds], work)
    meant = np.array([rows[each.sense] for each in seconds])
    of_description, of_sense = train(unit_rows(bare.whole - mean), meant, senses[: len(rows)])
    axes = principal_axes(vectors := unit_rows(senses @ of_sense))
    centres, codes = quantised(vectors @ axes)
    projection = np.vstack([np.eye(len(mean)), -mean]) @ of_description @ axes
    return {"projection": projection.astype(np.float16), "centres": centres, "codes": codes}


def in_steps(values: Sequence[float]) -> np.ndarray:
    return np.rint(STEPS * np.log(values)).clip(-128, 127).astype(np.int8)


def word_arrays(meanings: list[Meaning], counts: Mapping[str, int]) -> dict:
    def uses(word: str, letters: str = POS_CODES) -> int:
        return sum(counts.get(f"{word.lower()}/{pos}", 0) for pos in letters)

    def uses_in(word: str, pos: str) -> int:
        """General English has no part of speech for "be" or "four", but WordNet's counts have."""
        if pos == "x":
            return uses(word)
        tagged = wordnet().standing(word, pos).uses
        return uses(word, pos) + min(uses(word, FUNCTION), TAGGED_USE * tagged)

    entries = defaultdict(list)
    for row, meaning in enumerate(meanings):
        for word, share in meaning.namings:
            own = uses_in(word, meaning.pos)
            entries[word].append((row, share * (own + SMOOTHING) / (uses(word) + SMOOTHING)))
    words = sorted(entries)
    rows, shares = zip(*(entry for word in words for entry in entries[word]), strict=True)
    senses = np.array([each.sense for each in meanings], np.int32)
    return {
        "words": Strings.of(words).data,
        "counts": in_steps([uses(word) + 1 for word in words]),
        "entry_counts": np.array([len(entries[word]) for word in words], np.uint8),
        "rows": np.array(rows, np.int32),
        "shares": in_steps(shares),
        "sense_steps": np.diff(senses, prepend=np.int32(0)),
        "pos": np.array([ord(each.pos) for each in meanings], np.uint8),
        "is_negative": np.packbits([is_negative(each.text.after) for each in meanings]),
    }


def main(wiktionary: Path, work: Path) -> None:
    if not has_models():
        raise SystemExit("The sentence models are not installed. Run: thesaurus models --download")
    lexicon = Thesaurus.open(GENERAL_ENGLISH)._model.lexicon
    counts = dict(zip(lexicon.names.tolist(), lexicon.counts.tolist(), strict=True))
    meanings = Meanings(counts).all(wiktionary)
    work.mkdir(parents=True, exist_ok=True)
    path = resource("english/descriptions.npz")
    arrays = word_arrays(meanings, counts) | vector_arrays(meanings, counts, work)
    np.savez_compressed(path, **arrays)
    print(f"{path}: {len(meanings):,} vectors, {path.stat().st_size / 1e6:.2f} MB")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        raise SystemExit(__doc__)
    main(*map(Path, sys.argv[1:]))
