"""Makes resources/english/sounds.tsv.gz from the CMU Pronouncing Dictionary.

    python -m scripts.english_sounds CMUDICT/cmudict.dict

Of a pronunciation it keeps the number of syllables and the rhyme. It leaves out the surnames that
make up half of the dictionary, and then says how well the spelling tells a missing word's sounds.
"""

import gzip
import random
import re
import sys
from collections import defaultdict
from pathlib import Path
from statistics import mean

from thesaurus_gui import GENERAL_ENGLISH, Thesaurus
from thesaurus_gui.engine.base.resources import resource
from thesaurus_gui.engine.language.sounds import Sounds, words_in
from thesaurus_gui.engine.language.varieties import BRITISH, respelt
from thesaurus_gui.engine.language.word_tables import dictionary
from thesaurus_gui.engine.reference.english import english_reference

VOWELS = ["AA", "AE", "AH", "AO", "AW", "AY", "EH", "ER", "EY", "IH", "IY", "OW", "OY", "UH", "UW"]
LETTERS = dict(zip(VOWELS, "QAVCWYERZIJOXUM", strict=True))
LETTERS |= {"CH": "c", "DH": "q", "HH": "h", "JH": "j", "NG": "x", "SH": "a", "TH": "e", "ZH": "i"}
MOST_SYLLABLES = 9  # The table has one digit for them.
HELD_OUT = 3_000


def rhyme_of(word: str, phones: list[str]) -> str:
    """The dictionary writes some sounds in two ways, which are made one here."""
    text = " ".join(phones)
    if word.endswith(("o", "os", "oes", "y", "i")):  # "Tomato" rhymes with "Plato", not with "go".
        text = re.sub(r"(?<=1)(.*(?:OW|IY))2(?= Z$|$)", r"\g<1>0", text)
    text = re.sub(r"IH0(?! NG)", "AH0", text)  # "rabbit", "abbot"
    phones = re.sub(r"IY(?=[12] R)", "IH", text).split()  # "here", "near"
    stressed = [at for at, phone in enumerate(phones) if phone[-1] in "12"]
    start = stressed[-1] if stressed else [phone[-1] for phone in phones].index("0")
    return "".join(LETTERS.get(phone.rstrip("012"), phone.lower()) for phone in phones[start:])


def read_rows(path: Path) -> dict[str, str]:
    said = defaultdict(list)
    for line in path.read_text(encoding="utf-8").splitlines():
        word, *phones = line.partition("#")[0].split()
        if 0 < sum(phone[-1].isdigit() for phone in phones) <= MOST_SYLLABLES:
            said[word.partition("(")[0]].append(phones)
    rows = {}
    for word, ways in said.items():
        strong = [way for way in ways if re.search("[12]", "".join(way))]  # Not "and" as in "'n'".
        sounds = (
            f"{sum(phone[-1].isdigit() for phone in way)}{rhyme_of(word, way)}"
            for way in strong or ways
        )
        rows[word] = " ".join(sorted(set(sounds)))
    british = {respelt(word, BRITISH, pos): row for word, row in rows.items() for pos in "nv"}
    return british | rows


def known_words() -> set[str]:
    lexicon = Thesaurus.open(GENERAL_ENGLISH)._model.lexicon
    texts = [*dictionary(), *english_reference().words(), *lexicon.lemmas, *lexicon.forms.tolist()]
    return {word for text in texts for word in words_in(text)}


def measure(rows: dict[str, str]) -> None:
    words = random.Random(0).sample(sorted(rows.keys() & dictionary().keys()), HELD_OUT)
    whole, rest = Sounds(rows), Sounds({word: rows[word] for word in rows.keys() - set(words)})
    right = mean(rest.syllables(word) <= whole.syllables(word) for word in words)
    groups = mean(len(re.findall("[aeiouy]+", word)) in whole.syllables(word) for word in words)
    print(f"Syllables are guessed rightly for {right:.2f}; by groups of vowels, for {groups:.2f}.")
    guessed = [bool(rest.rhymes(w) & whole.rhymes(w)) for w in words if rest.rhymes(w)]
    print(f"A rhyme is guessed for {len(guessed) / HELD_OUT:.2f}, rightly for {mean(guessed):.2f}.")
    by_ending = {word[-3:]: word for word in sorted(rows.keys() - set(words))}
    plain = mean(bool(whole.rhymes(by_ending.get(w[-3:], "")) & whole.rhymes(w)) for w in words)
    print(f"A word with the same last three letters has the right rhyme for {plain:.2f}.")


def main(source: Path) -> None:
    known = known_words()
    rows = {word: row for word, row in read_rows(source).items() if word in known}
    by_sounds = defaultdict(list)
    for word in sorted(rows, key=lambda word: word[::-1]):
        by_sounds[rows[word]].append(word)
    text = "".join(f"{row}\t{' '.join(words)}\n" for row, words in by_sounds.items())
    path = resource("english/sounds.tsv.gz")
    path.write_bytes(gzip.compress(text.encode(), mtime=0))
    print(f"{path}: {len(rows):,} words, {path.stat().st_size / 1e6:.2f} MB")
    measure(rows)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        raise SystemExit(__doc__)
    main(Path(sys.argv[1]))
