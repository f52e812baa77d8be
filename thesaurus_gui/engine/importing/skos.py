"""A vocabulary in SKOS: one that `export` wrote, or any other. A concept is a sense or a word."""

from collections.abc import Callable, Container, Iterator
from pathlib import Path

from ..base.errors import ThesaurusError
from ..base.progress import Progress
from ..judgements.entries.entry import TODO, UNTAGGED
from ..judgements.entries.italics import Styled, marked_up, plain_text
from ..judgements.entries.links import BROADER, INVERSE, paired
from ..language.spelling import fold
from ..language.tags import PARTS_OF_SPEECH
from ..words.lookup import split_pos
from .parts import Contents, Listed, Part, Quoted, Remarks
from .rdf import read_statements
from .skos_scheme import SkosConcept, SkosScheme
from .skos_words import ConceptName, names_of

_Pair = tuple[str, ...]  # The spelling and part of speech of a narrower and a broader word.
_LACKS = frozenset(("labels", "added", "named_by", "source"))
_VERDICTS = {"tg:synonym": "synonym", "tg:related": "related", "tg:antonym": "antonym"}


def read_skos(
    path: Path, is_xml: bool, language: str, pos_of: Callable[[str], str], progress: Progress
) -> Contents:
    """`pos_of` gives the part of speech of a label that does not come with one."""
    remarks = Remarks()
    scheme = SkosScheme(read_statements(path, is_xml, progress), language, remarks)
    if not scheme.concepts:
        raise ThesaurusError(f"{path.name} is not a SKOS vocabulary: no concept in it has a label.")
    reader = _SkosReader(scheme, pos_of, remarks)
    parts = [part for concept in reader.names for part in reader.parts(concept)]
    reader.report_lost_links()
    is_ours = any(name.is_ours for name in reader.names.values())
    lacks = _LACKS if is_ours else _LACKS | {"sense_labels", "synonym_note"}
    return Contents(parts, remarks, keeps_case=True, lacks=lacks)


class _SkosReader:
    def __init__(self, scheme: SkosScheme, pos_of: Callable[[str], str], remarks: Remarks) -> None:
        self._scheme, self._remarks = scheme, remarks
        self.names = names_of(scheme.concepts, pos_of)

    def parts(self, concept: SkosConcept) -> list[Part]:
        """The concept's own part, and one for what is in no sense of its entry."""
        name, unsorted = self.names[concept], {*concept.texts("tg:unsorted")}
        italics = {plain_text(each): each for each in concept.texts("tg:italics")}

        def text(kind: str, between: str, but: Container[str] = ()) -> str:
            texts = (each for each in concept.texts(kind) if each not in but)
            return between.join(italics.get(each) or marked_up([Styled(each)]) for each in texts)

        part = Part(name.word, name.pos, name.sense)
        part.note = text("note", "\n", but=concept.texts("tg:synonymNote"))
        part.synonym_note = text("tg:synonymNote", "\n")
        part.near_synonyms = [_listed(each, "") for each in concept.texts("tg:nearSynonym")]
        part.sense_labels = tuple(concept.texts("tg:usageLabel"))
        part.definition, part.sense_note = text("definition", "; "), text("scopeNote", "\n")
        rest = Part(name.word, name.pos)
        for word in self._words(concept, name):
            # The word's own concept may have a part of speech that the entry lacks, or the reverse.
            kinds = PARTS_OF_SPEECH if word.pos == UNTAGGED else (word.pos, UNTAGGED)
            is_unsorted = any(f"{word.text}/{pos}" in unsorted for pos in kinds)
            (rest if is_unsorted or not word.verdict else part).words.append(word)
        for example in concept.texts("example"):
            (rest if example in unsorted else part).examples.append(Quoted(example))
        if part.is_empty and not name.is_ours:
            part.status = TODO
        return [part, rest]

    def _words(self, concept: SkosConcept, name: ConceptName) -> Iterator[Listed]:
        """Our exports say apart what SKOS cannot: an antonym, or a synonym's part of speech."""
        told = {
            (kind == "tg:synonym", split_pos(text)[0])
            for kind in _VERDICTS
            for text in concept.texts(kind)
        }
        # A word has one verdict in a sense, so in another's file the hierarchy comes first.
        said = sorted(concept.said, key=lambda pair: not name.is_ours and pair[0] not in INVERSE)
        for kind, value in said:
            if isinstance(value, SkosConcept):
                other = self.names.get(value)
                if not other or _same_word(other, name):
                    continue
                if kind != "related" or (False, fold(other.word)) not in told:
                    is_neighbor = kind == "related" and other.is_ours and name.is_ours
                    is_judged = not is_neighbor or self._scheme.is_accepted_only
                    yield Listed(other.word, kind * is_judged, other.pos)
            elif kind in _VERDICTS:
                yield _listed(value, _VERDICTS[kind])
            elif kind == "altLabel" and (True, fold(value)) not in told:
                yield Listed(value, "synonym", name.pos)

    def report_lost_links(self) -> None:
        """Names the links that entries cannot hold as the file has them."""
        links: dict[_Pair, set[tuple[str, str]]] = {}
        order = {name: number for number, name in enumerate(self.names.values())}
        ends: dict[_Pair, tuple[set[ConceptName], set[ConceptName]]] = {}
        for concept, lower in self.names.items():
            for upper in map(self.names.__getitem__, concept.linked(BROADER)):
                if _same_word(lower, upper):
                    what = "Links between two concepts with one label were left out"
                    self._remarks.add(what, lower.word)
                    continue
                words: _Pair = fold(lower.word), lower.pos, fold(upper.word), upper.pos
                links.setdefault(words, set()).add((lower.sense, upper.sense))
                below, above = ends.setdefault(words, (set(), set()))
                below.add(lower)
                above.add(upper)
        for words, pairs in links.items():
            senses = ([e.sense for e in sorted(end, key=order.__getitem__)] for end in ends[words])
            if {*paired(*senses)} != pairs:
                what = "Check which senses are linked, as these words are linked in several"
                self._remarks.add(what, f"{words[0]} under {words[2]}")


def _listed(typed: str, verdict: str) -> Listed:
    """From a word with its part of speech, such as "Paris/n"."""
    pos = split_pos(typed)[1]
    return Listed(typed.rpartition("/")[0] if pos else typed, verdict, pos)


def _same_word(one: ConceptName, other: ConceptName) -> bool:
    return (fold(one.word), one.pos) == (fold(other.word), other.pos)
