"""Makes resources/wordnet/links.npz from the WordNet 3.0 on this machine.

    python scripts/wordnet_table.py

The table holds words, counts and links. Of a definition it keeps only which words it uses, as an
unordered set.
"""

import io
import re
import warnings
from collections import Counter, defaultdict
from functools import cache
from itertools import takewhile

import nltk
import numpy as np
from nltk.corpus.reader.wordnet import WordNetCorpusReader

from thesaurus_gui.engine.base.arrays import Strings
from thesaurus_gui.engine.base.resources import resource
from thesaurus_gui.engine.language.language import english
from thesaurus_gui.engine.reference.definitions import find_wordnet
from thesaurus_gui.engine.reference.offensive import listed
from thesaurus_gui.engine.reference.wordnet_table import Mark, Pointer

FIELDS = 45  # WordNet's lexicographer files.
OPENING = 6  # The first words of a definition's clause name the meaning; the rest narrow it.
NEGATIONS = {"not", "no", "non", "never", "without", "lack", "lacking", "free", "devoid", "absence"}
NEGATIONS |= {
    "opposite",
    "opposed",
    "than",
    "fail",
    "cease",
    "stop",
    "prevent",
    "neither",
    "little",
}
# Definitions are made of these, whatever they define.
FRAME = {"act", "state", "quality", "manner", "way", "used", "person", "cause", "make", "become"}
FRAME |= {"especially", "usually", "often", "marked", "characterized", "relating", "kind", "term"}
USAGE_MARKS = {
    **dict.fromkeys(("ethnic_slur", "obscenity", "disparagement"), Mark.OFFENSIVE),
    **dict.fromkeys(("colloquialism", "slang"), Mark.INFORMAL),
    **dict.fromkeys(("trade_name", "trademark"), Mark.NAME),
    "archaism": Mark.DATED,
}
_ABUSE = "offensive|derogatory|disparaging|obscene|vulgar|pejorative|insulting|contemptuous"
DEFINITION_MARKS = {
    rf"({_ABUSE})( \w+){{0,2}} (terms?|names?|slang|words?|reference) (for|to|of|used)"
    rf"|\(({_ABUSE}|ethnic slur)|(sometimes|often|now) (considered )?(offensive|derogatory)"
    r"|used (disparagingly|pejoratively|offensively)"
    r"|terms? of (abuse|disparagement)": Mark.OFFENSIVE,
    r"\((\w+ )?(informal|slang|colloquial)|(informal|slang) terms?": Mark.INFORMAL,
    r"\((archaic|obsolete|old.fashioned)|archaic (terms?|names?)": Mark.DATED,
}


class Reader(WordNetCorpusReader):
    """Debian's copy lacks two files that NLTK asks for."""

    def open(self, file):
        if file == "lexnames":
            return io.StringIO("".join(f"{n} {n} 0\n" for n in range(FIELDS)))
        return super().open(file)

    def map_wn(self, version="wordnet"):
        return None


def open_reader():
    if (root := find_wordnet()) is None:
        raise SystemExit("No WordNet 3.0 was found. Install Debian's wordnet-base, or NLTK's.")
    warnings.filterwarnings("ignore", "The multilingual functions")
    nltk.data.path.append(str(root.parent.parent))  # NLTK opens files only below those on its path.
    return Reader(str(root), None)


def synsets_of(reader):
    """In the table's order. It has no people or places."""
    return [each for each in reader.all_synsets() if not each.instance_hypernyms()]


def pos_of(synset):
    return synset.pos().replace("s", "a")


def spelling(lemma):
    return lemma.name().replace("_", " ")


def name_of(lemma):
    return f"{spelling(lemma).lower()}/{pos_of(lemma.synset())}"


def marks_of(lemma):
    synset = lemma.synset()
    marks = Mark.SATELLITE if synset.pos() == "s" else Mark(0)
    for domain in synset.usage_domains() + [each.synset() for each in lemma.usage_domains()]:
        for name in domain.lemma_names():
            marks |= USAGE_MARKS.get(name, 0)
    for pattern, mark in DEFINITION_MARKS.items():
        marks |= mark if re.search(pattern, synset.definition()) else 0
    if not listed("always").isdisjoint(map(spelling, synset.lemmas())) or any(
        name in listed("stems") for name in synset.lemma_names() if name != "bitch"
    ):
        marks |= Mark.COARSE
    is_name = any(word.istitle() for word in spelling(lemma).split())
    return marks | (Mark.NAME if is_name else 0)


class Maker:
    def __init__(self, reader):
        self.reader = reader
        self.synsets = synsets_of(reader)
        self.synset_ids = {synset: at for at, synset in enumerate(self.synsets)}
        by_word = defaultdict(dict)
        for synset in self.synsets:
            for lemma in synset.lemmas():
                by_word[name_of(lemma)].setdefault(self.number(lemma), lemma)
        self.names = sorted(by_word)
        self.word_ids = {name: at for at, name in enumerate(self.names)}
        self.sense_counts = [len(by_word[name]) for name in self.names]
        self.senses = [by_word[name][n] for name in self.names for n in sorted(by_word[name])]
        self.sense_ids = {self.sense_key(lemma): at for at, lemma in enumerate(self.senses)}
        with reader.open("cntlist.rev") as file:
            rows = map(str.split, file)
            counts = {re.sub(r"\(\w+\)", "", key): int(count) for key, _, count in rows}
        self.uses = [counts.get(lemma.key(), 0) for lemma in self.senses]
        self.word_uses = Counter()
        for lemma, uses in zip(self.senses, self.uses, strict=True):
            self.word_uses[name_of(lemma)] += uses + 0.1
        self.usual_word = cache(self.usual_word)

    def number(self, lemma):
        synset = lemma.synset()
        offsets = self.reader._lemma_pos_offset_map[lemma.name().lower()][pos_of(synset)]
        return offsets.index(synset.offset()) + 1

    def sense_key(self, lemma):
        return name_of(lemma), lemma.synset()

    def usual_word(self, form):
        """The commonest word that has this form, or None for a function word."""
        if form in english().stop_words:
            return None
        names = [f"{lemma}/{pos}" for pos in "nvar" for lemma in self.reader._morphy(form, pos)]
        return max(filter(self.word_ids.__contains__, names), key=self.word_uses.get, default=None)

    def defined_by(self, synset):
        """The words of its own part of speech that open the clauses of its definition."""
        pos, found = pos_of(synset), set()
        for clause in re.sub(r"\(.*?\)", "", synset.definition()).split(";"):
            forms = re.findall(r"[a-z-]+", clause)[:OPENING]
            forms = list(takewhile(lambda form: form not in NEGATIONS, forms))
            found |= {f"{form}/{pos}" for form in forms if self.usual_word(form) == f"{form}/{pos}"}
            if pos == "v" and forms and self.usual_word(forms[0]):
                found.add(f"{forms[0]}/v")
                if forms[1:] and (phrase := f"{forms[0]} {forms[1]}/v") in self.word_ids:
                    found = found - {f"{forms[0]}/v"} | {phrase}  # "Hand over" is not "hand".
        return [name for name in found if name[:-2] not in FRAME]

    def clues(self, synset):
        text = " ".join([synset.definition(), *synset.examples()]).lower()
        names = map(self.usual_word, re.findall(r"[a-z-]{2,}", text))
        return [name for name in names if name and name[:-2] not in FRAME]

    def pointers(self):
        def rows(items, ids, ends):
            return [sorted({ids[end] for end in ends(item) if end in ids}) for item in items]

        def between_synsets(ends):
            return rows(self.synsets, self.synset_ids, ends)

        def between_senses(ends):
            found = rows(self.senses, self.sense_ids, lambda one: map(self.sense_key, ends(one)))
            return both_ways(found)

        def related(synset):
            of_lemmas = [other.synset() for lemma in synset.lemmas() for other in lemma.also_sees()]
            return synset.also_sees() + synset.verb_groups() + of_lemmas

        return {
            Pointer.BROADER: between_synsets(lambda synset: synset.hypernyms()),
            Pointer.NARROWER: between_synsets(lambda synset: synset.hyponyms()),
            Pointer.SIMILAR: between_synsets(lambda synset: synset.similar_tos()),
            Pointer.RELATED: both_ways(between_synsets(related)),
            Pointer.DEFINED_BY: rows(self.synsets, self.word_ids, self.defined_by),
            Pointer.CLUES: rows(self.synsets, self.word_ids, self.clues),
            Pointer.OPPOSITE: between_senses(lambda lemma: lemma.antonyms()),
            Pointer.DERIVED: between_senses(
                lambda lemma: lemma.derivationally_related_forms() + lemma.pertainyms()
            ),
        }

    def arrays(self):
        spelt = {
            at: spelling(lemma)
            for at, lemma in enumerate(self.senses)
            if spelling(lemma) != spelling(lemma).lower()
        }
        arrays = {
            "names": Strings.of(self.names).data,
            "sense_counts": np.array(self.sense_counts, np.uint8),
            "synsets": np.array([self.synset_ids[each.synset()] for each in self.senses], np.int32),
            "numbers": np.array([*map(self.number, self.senses)], np.uint8),
            "uses": np.array(self.uses, np.uint16),
            "marks": np.array([*map(marks_of, self.senses)], np.uint8),
            "fields": np.array([int(each.lexname()) for each in self.synsets], np.uint8),
            "spelt_senses": np.array([*spelt], np.int32),
            "spellings": Strings.of(spelt.values()).data,
        }
        for pointer, rows in self.pointers().items():
            arrays[f"{pointer.name}_lengths"] = np.array([*map(len, rows)], np.uint16)
            arrays[pointer.name] = np.array([end for row in rows for end in row], np.int32)
        return arrays


def both_ways(rows):
    ends = [set(row) for row in rows]
    for start, row in enumerate(rows):
        for end in row:
            ends[end].add(start)
    return [sorted(each) for each in ends]


def main():
    path = resource("wordnet/links.npz")
    np.savez_compressed(path, **Maker(open_reader()).arrays())
    print(f"{path}: {path.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
