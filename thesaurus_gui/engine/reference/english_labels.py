"""The usage labels of an English word in one sense, from WordNet, Wiktionary and our own lists."""

from collections import defaultdict
from functools import cache, lru_cache

from ..language.varieties import AMERICAN, BRITISH, respelt
from ..language.word_lists import labelled_words, sections
from .english import english_reference
from .english_senses import commonest_sense, entries_in, sense_shares, wordnet_sense
from .lexicon_table import Label
from .offensive import is_listed, listed
from .wordnet import wordnet
from .wordnet_table import Mark

PLAIN, SOMETIMES_OFFENSIVE = "plain", "sometimes offensive"
NAMES = {  # In the order in which they are shown.
    Label.BRITISH: "British",
    Label.AMERICAN: "American",
    Label.INFORMAL: "informal",
    Label.FORMAL: "formal",
    Label.TECHNICAL: "technical",
    Label.DATED: "dated",
    Label.DEROGATORY: "derogatory",
    Label.OFFENSIVE: "offensive",
}
CUE_MARGIN = 0.08  # A sense is as near to a cue as the nearest, if its cosine is this close.
# WordNet's fields in which a subject's own words are strange to others: adjectives of relation,
# and nouns for parts of the body, ideas, phenomena, processes, relations, shapes, states and
# substances. Wiktionary names a subject also for "guitar" and "sword".
_TECHNICAL_FIELDS = (1, 8, 9, 19, 22, 24, 25, 26, 27)
_MARKS = {Mark.INFORMAL: Label.INFORMAL, Mark.DATED: Label.DATED, Mark.OFFENSIVE: Label.OFFENSIVE}
_NONE = Label(0)


@cache
def own_list() -> dict[tuple[str, str], list[tuple[str, str]]]:
    """By word and part of speech, the sections that have it, each with its cue or ""."""
    found = defaultdict(list)
    for section in sections("labels"):
        for item, pos in labelled_words("labels", section):
            word, _, cue = item.partition("=")
            found[word, pos].append((section, cue))
    return dict(found)


def cued_senses(word: str, pos: str, cue: str) -> list[int]:
    """The nearest of WordNet's senses, and those of Wiktionary that say the same."""
    english, senses = english_reference(), [*sense_shares(word, pos)]
    shared = commonest_sense(cue, pos)  # A rare sense has no vector.
    likeness = english.likeness(english.vectors.of(senses), pos, [cue])[:, 0]
    near = {each: x for each, x in zip(senses, likeness.tolist(), strict=True) if x > 0}
    synsets = [each for each in near if wordnet().is_synset(each)]
    best = shared if shared in senses else max(synsets, key=near.__getitem__, default=None)
    least = max(near.values(), default=0) - CUE_MARGIN
    if best != shared and best is not None and near[best] < least:
        best = None
    return [s for s in senses if s == best or (s not in synsets and near.get(s, -1) >= least)]


def _of_lexicon(word: str, pos: str, sense: int) -> Label:
    """An entry of Wiktionary went to the nearest of WordNet's senses, which may be a wider one."""
    table, entries = english_reference().table, entries_in(word, pos, sense)
    if entries and not table.ranks[entries[0]]:
        return Label(table.labels[entries[0]])
    every = table.entries_of(word, pos)
    of_all = Label(sum(each for each in Label if all(table.labels[e] & each for e in every)))
    of_all = of_all if every else _NONE
    if not entries:
        return of_all & ~Label.TECHNICAL if len(sense_shares(word, pos)) <= 2 else _NONE
    labels = Label(table.labels[entries[0]])
    if wordnet().is_synset(sense) and table.ranks[entries[0]] > 1:
        labels &= of_all | (_NONE if sense == commonest_sense(word, pos) else Label.INFORMAL)
    for each in labels:
        if 2 * sum(bool(table.labels[entry] & each) for entry in entries) < len(entries):
            labels &= ~each
    standing = wordnet().standing(word, pos)
    is_technical = Label.TECHNICAL in of_all and standing.field in _TECHNICAL_FIELDS
    return labels if is_technical and not standing.uses else labels & ~Label.TECHNICAL


def _of_wordnet(word: str, pos: str, sense: int) -> Label:
    """WordNet marks all synonyms for the sake of one, so Wiktionary may overrule it."""
    if (row := wordnet_sense(word, pos, sense)) is None:
        return _NONE
    labels = Label(
        sum(label for mark, label in _MARKS.items() if wordnet().table.marks[row] & mark)
    )
    table = english_reference().table
    is_usual = sense == commonest_sense(word, pos) or pos == "r"
    entries = table.entries_of(word, pos) if is_usual else entries_in(word, pos, sense)
    is_plain = entries and not any(table.labels[each] & ~Label.TECHNICAL for each in entries)
    return labels & Label.OFFENSIVE if is_plain else labels


@lru_cache(4_096)
def english_labels(word: str, pos: str, sense: int | None) -> tuple[str, ...]:
    """Without a sense, they are those of the commonest."""
    pos = english_reference().listed_pos(word, pos)
    sense = commonest_sense(word, pos) if sense is None else sense
    items = own_list().get((word, pos), own_list().get((word, "x"), []))
    ours = {section for section, cue in items if not cue or sense in cued_senses(word, pos, cue)}
    labels = Label(sum(label for label, name in NAMES.items() if name in ours))
    if sense is not None and PLAIN not in ours:
        found = _of_lexicon(word, pos, sense) | _of_wordnet(word, pos, sense)
        is_variant = respelt(word, AMERICAN, pos) != respelt(word, BRITISH, pos)
        labels |= found & ~(Label.BRITISH | Label.AMERICAN) if is_variant else found
    is_doubtful = word in listed("sometimes")
    if is_listed(word) and not is_doubtful and PLAIN not in ours:
        labels |= Label.OFFENSIVE
    # The stronger of two labels says all that the weaker would.
    if Label.OFFENSIVE in labels:
        labels &= ~Label.DEROGATORY
    if labels & (Label.INFORMAL | Label.FORMAL):
        labels &= ~Label.TECHNICAL
    names = tuple(name for label, name in NAMES.items() if label in labels)
    return names + (SOMETIMES_OFFENSIVE,) * (is_doubtful and Label.OFFENSIVE not in labels)
