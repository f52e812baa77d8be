"""SKOS in RDF/XML: a concept for each headword, and one for each of the user's senses."""

from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from urllib.parse import quote

from ..base.whole_files import whole_text
from ..judgements.entries.entry import UNSORTED, Entry
from .articles import Article, Section, Term
from .job import ExportJob
from .text import XML_DECLARATION, plain, xml

_ROOT = (
    '<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#"\n'
    ' xmlns:skos="http://www.w3.org/2004/02/skos/core#" xml:lang="{language}">\n'
    '<skos:ConceptScheme rdf:about="{scheme}">\n'
    " <skos:prefLabel>{title}</skos:prefLabel>\n"
    "</skos:ConceptScheme>\n"
)


def write(path: Path, job: ExportJob) -> None:
    with whole_text(path) as file:
        file.writelines(_Vocabulary(job).lines())


class _Vocabulary:
    def __init__(self, job: ExportJob) -> None:
        self._job = job
        self._scheme = f"urn:thesaurus-gui:{quote(plain(job.title), safe='')}"
        self._iri = cache(self._make_iri)
        self._hierarchical = _hierarchical_pairs(job.entries.values())
        self._mentioned: dict[str, Term] = {}

    def lines(self) -> Iterator[str]:
        job = self._job
        yield XML_DECLARATION
        yield _ROOT.format(language=job.language, scheme=self._scheme, title=xml(job.title))
        for article in job.articles():
            yield from self._article(article)
        described = {head.key for head in job.headwords}
        for key, word in self._mentioned.items():
            if key not in described:
                yield self._concept(word, Section(UNSORTED, []), [])
        yield "</rdf:RDF>\n"

    def _make_iri(self, key: str, sense: str = UNSORTED) -> str:
        word, _, pos = key.rpartition("/")
        parts = (quote(part, safe="") for part in (word, pos, sense) if part)
        return f"{self._scheme}:{'/'.join(parts)}"

    def _article(self, article: Article) -> Iterator[str]:
        head, sections, note, _ = article
        senses = [section for section in sections if section.sense]
        unsorted = next((each for each in sections if not each.sense), Section(UNSORTED, []))
        further = [f" <skos:note>{xml(note)}</skos:note>\n"] if note else []
        further += (
            f' <skos:related rdf:resource="{self._iri(head.key, each.sense)}"/>\n'
            for each in senses
            if ((head.key, each.sense), (head.key, UNSORTED)) not in self._hierarchical
        )
        yield self._concept(head, unsorted, further)
        for section in senses:
            yield self._concept(head, section, [])

    def _concept(self, head: Term, section: Section, further: list[str]) -> str:
        label = xml(f"{head.display} ({section.sense})" if section.sense else head.display)
        node = head.key, section.sense
        lines = [
            f'<skos:Concept rdf:about="{self._iri(*node)}">\n'
            f' <skos:inScheme rdf:resource="{self._scheme}"/>\n'
            f" <skos:prefLabel>{label}</skos:prefLabel>\n"
        ]
        for word, verdict, _ in section.links:
            if verdict == "synonym":
                if xml(word.display) != label:
                    lines.append(f" <skos:altLabel>{xml(word.display)}</skos:altLabel>\n")
                continue
            key, relation = word.key, verdict if verdict in ("broader", "narrower") else "related"
            if relation != "related" or (node, (key, UNSORTED)) not in self._hierarchical:
                self._mentioned[key] = word
                lines.append(f' <skos:{relation} rdf:resource="{self._iri(key)}"/>\n')
        for name, text in (("definition", section.definition), ("scopeNote", section.note)):
            if text:
                lines.append(f" <skos:{name}>{xml(text)}</skos:{name}>\n")
        lines += (f" <skos:example>{xml(each.text)}</skos:example>\n" for each in section.examples)
        return "".join([*lines, *further, "</skos:Concept>\n"])


_Node = tuple[str, str]  # A word's key, and a sense.


def _hierarchical_pairs(entries: Iterable[Entry]) -> set[tuple[_Node, _Node]]:
    """The pairs in which one concept is broader than the other, directly or through others.

    SKOS forbids marking such a pair as related.
    """
    parents: dict[_Node, set[_Node]] = {}
    for entry in entries:
        for each in entry.judgements:
            head, word = (entry.key, each.sense), (each.key, UNSORTED)
            if each.verdict in ("broader", "narrower"):
                lower, upper = (head, word) if each.verdict == "broader" else (word, head)
                parents.setdefault(lower, set()).add(upper)
    pairs = set()
    for node in parents:
        above: set[_Node] = set()
        level = {node}
        while level := {up for each in level for up in parents.get(each, ())} - above:
            above |= level
        pairs |= {pair for upper in above for pair in ((node, upper), (upper, node))}
    return pairs
