"""SKOS in RDF/XML: a concept for each of the user's senses, and for each word that has none."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path

from ..base.whole_files import whole_text
from ..judgements.entries.concepts import Concept
from ..judgements.entries.entry import ACCEPTED, UNSORTED, Entry, EntryWord, Judgement, name_of
from ..judgements.entries.graph import ConceptGraph
from ..judgements.entries.links import BROADER, INVERSE, NARROWER
from ..language.spelling import fold
from .articles import Article, Section, Term
from .job import ExportJob
from .skos_names import OWN_TERMS, concept_iri, scheme_iri
from .skos_texts import about_the_entry, about_the_sense, literal, typed, unsorted_parts
from .text import XML_DECLARATION, xml

_ROOT = (
    '<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#"\n'
    ' xmlns:skos="http://www.w3.org/2004/02/skos/core#"\n'
    ' xmlns:tg="{terms}" xml:lang="{language}">\n'
)


def write(path: Path, job: ExportJob) -> None:
    lines = _Vocabulary(job).lines()
    with whole_text(path) as file:
        if path.suffix.lower() == ".ttl":  # Other programs go by the name.
            from rdflib import Graph

            file.write(Graph().parse(data="".join(lines), format="xml").serialize(format="turtle"))
        else:
            file.writelines(lines)


class _Vocabulary:
    def __init__(self, job: ExportJob) -> None:
        self._job, self._scheme = job, scheme_iri(job.title)
        entries = [_as_spelt(entry, job.entries) for entry in job.entries.values()]
        self._graph = ConceptGraph(entries)
        self._concepts = self._graph.concepts
        self._concepts.include(
            (entry, each)
            for entry in entries
            for each in entry.judgements
            if each.verdict in ACCEPTED
        )
        self._heads = {head.key for head in job.headwords}
        self._iri, self._concept_of = cache(self._make_iri), cache(self._find_concept)
        self._wanted: dict[Concept, bool] = {}  # Whether the user's own entries refer to it.
        self._described: set[Concept] = set()
        self._tops: list[Concept] = []

    def lines(self) -> Iterator[str]:
        job = self._job
        yield XML_DECLARATION + _ROOT.format(terms=OWN_TERMS, language=job.language)
        for article in job.articles():
            yield from self._article(article)
        for concept, is_own in [*self._wanted.items()]:
            if concept not in self._described:
                yield self._concept(concept, is_own, ())
        yield f'<skos:ConceptScheme rdf:about="{self._scheme}">\n'
        yield literal("skos:prefLabel", job.title)
        yield literal("tg:acceptedOnly", "true" * job.accepted_only)
        yield from (self._reference("hasTopConcept", each) for each in self._tops)
        yield "</skos:ConceptScheme>\n</rdf:RDF>\n"

    def _make_iri(self, concept: Concept) -> str:
        return concept_iri(self._scheme, concept.word, concept.pos, concept.sense)

    def _find_concept(self, word: str, pos: str, display: str) -> Concept:
        """That of a word of the corpus."""
        known = self._concepts.words_with([f"{word}/{pos}"])
        return self._concepts.of(known[0]) if known else Concept(word, pos, display)

    def _reference(self, name: str, concept: Concept) -> str:
        return f' <skos:{name} rdf:resource="{self._iri(concept)}"/>\n'

    def _article(self, article: Article) -> Iterator[str]:
        """What is unsorted, and what is about the whole entry, goes to the main sense."""
        sections = {section.sense: section for section in article.sections}
        main = self._concept_of(*name_of(article.head))
        entry = self._concepts.entries.get(main.key)
        for number, concept in enumerate(self._concepts.all_of(entry) if entry else [main], 1):
            own = [sections[concept.sense]] if concept.sense in sections else []
            lines = [literal("tg:senseNumber", str(number))] if concept.sense else []
            if concept == main:
                lines += about_the_entry(article)
                if concept.sense and UNSORTED in sections:
                    lines += unsorted_parts(sections[UNSORTED], own)
                    own.append(sections[UNSORTED])
            # A sense that a draft suggested is no concept until something in it is accepted.
            is_suggested = entry and entry.details(concept.sense).is_found
            if own or concept == main or concept in self._graph.broader or not is_suggested:
                said = (line for each in own for line in self._section(concept, entry, each))
                yield self._concept(concept, entry is not None, [*said, *lines])

    def _concept(self, concept: Concept, is_own: bool, lines: Iterable[str]) -> str:
        self._described.add(concept)
        links = {verdict: self._linked(concept, verdict) for verdict in INVERSE}
        lines = [
            f'<skos:Concept rdf:about="{self._iri(concept)}">\n',
            f' <skos:inScheme rdf:resource="{self._scheme}"/>\n',
            literal("skos:prefLabel", concept.label),
            *lines,
            *(self._reference(verdict, each) for verdict in links for each in links[verdict]),
        ]
        self._wanted |= dict.fromkeys((*links[BROADER], *links[NARROWER]), True)
        if (is_own or links[NARROWER]) and not links[BROADER]:
            self._tops.append(concept)
            lines.append(f' <skos:topConceptOf rdf:resource="{self._scheme}"/>\n')
        return "".join([*dict.fromkeys(lines), "</skos:Concept>\n"])

    def _linked(self, concept: Concept, verdict: str) -> list[Concept]:
        """Links between two words that are both left out of the export are left out too."""
        graph = self._graph
        others = (graph.broader if verdict == BROADER else graph.narrower).get(concept, [])
        return [each for each in others if concept.key in self._heads or each.key in self._heads]

    def _section(self, concept: Concept, entry: Entry | None, section: Section) -> Iterator[str]:
        linked = {
            (verdict, each.key): self._reference(verdict, each)
            for verdict in INVERSE
            for each in self._linked(concept, verdict)
        }
        for word, verdict, _ in section.links:
            if isinstance(word, Judgement):
                word = _spelt(word, self._job.entries)
            if verdict == "synonym":
                yield from self._synonym(concept, entry, word)
            elif verdict in INVERSE and isinstance(word, EntryWord):
                # Written here as well as with the other links, to keep the user's order.
                yield linked.get((verdict, self._concepts.entry_of(word, entry).key), "")
            else:
                yield from self._related(concept, entry, word, verdict)
        yield from about_the_sense(section)

    def _synonym(self, concept: Concept, entry: Entry | None, word: Term) -> Iterator[str]:
        is_label = xml(word.display) != xml(concept.label)  # SKOS forbids one label twice.
        if is_label:
            yield literal("skos:altLabel", word.display)
        if not is_label or word.pos != concept.pos or _has_homograph(entry, word):
            yield literal("tg:synonym", typed(word))

    def _related(
        self, concept: Concept, entry: Entry | None, word: Term, verdict: str
    ) -> Iterator[str]:
        if isinstance(word, EntryWord):
            other = self._concepts.meant_by(word, entry)
        else:
            other = self._concept_of(*name_of(word))
        # SKOS forbids relating a concept to one above or below it.
        is_allowed = not self._graph.are_in_line(concept, other)
        if is_allowed:
            self._wanted[other] = bool(verdict) or self._wanted.get(other, False)
            yield self._reference("related", other)
        is_plain = is_allowed and self._job.accepted_only and typed(word) == typed(other)
        if verdict and (verdict == "antonym" or not is_plain or _has_homograph(entry, word)):
            yield literal(f"tg:{verdict}", typed(word))


def _has_homograph(entry: Entry | None, word: Term) -> bool:
    listed = entry.judgements if entry else ()
    return any(each.word == word.word and each.pos != word.pos for each in listed)


def _spelt(word: Judgement, entries: dict[str, Entry]) -> Judgement:
    """An export calls "metals" "metal", as the corpus does. But it may be a headword of its own."""
    spelling = fold(word.display)
    return replace(word, word=spelling) if f"{spelling}/{word.pos}" in entries else word


def _as_spelt(entry: Entry, entries: dict[str, Entry]) -> Entry:
    return replace(entry, judgements=tuple(_spelt(each, entries) for each in entry.judgements))
