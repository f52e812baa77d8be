"""The concepts of a SKOS file, with their texts in one language and their links."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from rdflib import OWL, RDF, RDFS, SKOS, Literal
from rdflib.term import Node

from ..export.skos_names import OWN_TERMS
from ..judgements.entries.links import BROADER, INVERSE, NARROWER
from ..language.spelling import fold
from .parts import Remarks
from .rdf import Properties

_XL = "http://www.w3.org/2008/05/skos-xl#"
_ISO = "http://purl.org/iso25964/skos-thes#"
_TEXTS = ("prefLabel", "altLabel", "definition", "scopeNote", "example", "note")
# What each property is read as.
_NAMES = {
    **{str(SKOS[name]): name for name in (*_TEXTS, *INVERSE, "related")},
    **{str(SKOS[name]): "note" for name in ("historyNote", "editorialNote", "changeNote")},
    **{_XL + name: name for name in ("prefLabel", "altLabel")},
    **{_ISO + v + kind: v for v in INVERSE for kind in ("Generic", "Partitive", "Instantial")},
    str(RDFS.label): "label",
}
_LINKS = (*INVERSE, "related")
_TYPE, _HAS_TOP = str(RDF.type), str(SKOS.hasTopConcept)
_IMPLIED = {_TYPE, *map(str, (SKOS.inScheme, SKOS.topConceptOf))}
_LITERAL_FORMS = (f"{_XL}literalForm", str(RDF.value))
_COLLECTIONS = {SKOS.Collection, SKOS.OrderedCollection}
_MEMBERS = {str(SKOS.member), str(SKOS.memberList)}


@dataclass(eq=False)
class SkosConcept:
    """`said` is in the file's order, and has each link whichever of its ends states it."""

    iri: str
    label: str = ""
    said: dict[tuple[str, "str | SkosConcept"], None] = field(default_factory=dict)

    def texts(self, name: str) -> list[str]:
        return [value for each, value in self.said if each == name and isinstance(value, str)]

    def linked(self, *names: str) -> list["SkosConcept"]:
        return [v for each, v in self.said if each in names and isinstance(v, SkosConcept)]


class SkosScheme:
    def __init__(self, about: dict[Node, Properties], language: str, remarks: Remarks) -> None:
        self._about, self._remarks = about, remarks
        self._concepts = {node: SkosConcept(str(node)) for node in self._concept_nodes()}
        self._language = self._chosen(language)
        for node, concept in self._concepts.items():
            self._read(node, concept)
        for concept in self._concepts.values():
            for verdict in INVERSE:
                for other in concept.linked(verdict):
                    other.said[INVERSE[verdict], concept] = None
        self.concepts = [each for each in self._concepts.values() if each.label]
        self._bridge_the_nameless()
        accepted = f"{OWN_TERMS}acceptedOnly"
        self.is_accepted_only = any(p == accepted for each in about.values() for p, _ in each)

    def _concept_nodes(self) -> Iterator[Node]:
        """SKOS needs no type: whatever has a concept's label or links is one."""
        for node, properties in self._about.items():
            types = {value for name, value in properties if name == _TYPE}
            predicates = {name for name, _ in properties}
            names = {_NAMES.get(name) for name in predicates}
            if types & _COLLECTIONS or predicates & _MEMBERS:
                labels = (v for p, v in properties if _NAMES.get(p) in ("prefLabel", "label"))
                self._remarks.add("Collections were left out", str(next(labels, node)))
            elif types & {SKOS.ConceptScheme, OWL.Ontology} or _HAS_TOP in predicates:
                for other in (value for name, value in properties if name == str(OWL.imports)):
                    self._remarks.add("Files that it imports were not read", str(other))
            elif SKOS.Concept in types or names & {"prefLabel", *_LINKS}:
                yield node
            targets = (v for p, v in properties if p == _HAS_TOP or _NAMES.get(p) in _LINKS)
            yield from (each for each in targets if not isinstance(each, Literal))

    def _literals(self, value: Node) -> list[Literal]:
        """A label of SKOS-XL, or a note, may be a resource that has the text."""
        held = (v for name, v in self._about.get(value, ()) if name in _LITERAL_FORMS)
        return [each for each in (value, *held) if isinstance(each, Literal)]

    def _chosen(self, language: str) -> str:
        """The thesaurus's language, unless the file has labels only in others."""
        found = Counter(
            _primary(text)
            for node in self._concepts
            for name, value in self._about.get(node, ())
            if _NAMES.get(name) in ("prefLabel", "label")
            for text in self._literals(value)
        )
        if not found or found[language] or found[""]:
            return language
        commonest = min(found, key=lambda each: (-found[each], each))
        self._remarks.say(f"No label is in '{language}', so those in '{commonest}' were taken.")
        return commonest

    def _read(self, node: Node, concept: SkosConcept) -> None:
        labels: list[tuple[bool, bool, str, str]] = []
        for predicate, value in self._about.get(node, ()):
            is_own = predicate.startswith(OWN_TERMS)
            name = "tg:" + predicate.removeprefix(OWN_TERMS) if is_own else _NAMES.get(predicate)
            if name in _LINKS and value in self._concepts:
                concept.said[name, self._concepts[value]] = None
            elif name and name not in _LINKS and (literals := self._literals(value)):
                for text in self._in_language(literals):
                    if name in ("prefLabel", "label"):
                        # The preferred come first, then the tagged, and "en" before "en-GB".
                        labels.append(
                            (name == "label", not text.language, text.language or "", text)
                        )
                    else:
                        concept.said[name, str(text).strip()] = None
            elif predicate not in _IMPLIED:
                kind = "Mappings to other schemes" if predicate.endswith("Match") else "Properties"
                self._remarks.add(f"{kind} were left out", re.split("[#/:]", predicate)[-1])
        concept.label, *others = [
            " ".join(each[-1].split(" ")).strip() for each in sorted(labels)
        ] or [""]
        for other in others:
            if other != concept.label:
                concept.said["altLabel", other] = None

    def _in_language(self, literals: list[Literal]) -> Iterator[Literal]:
        for text in literals:
            if _primary(text) not in ("", self._language):
                self._remarks.add(
                    "Labels and notes in other languages were left out", _primary(text)
                )
            elif fold(text):
                yield text

    def _bridge_the_nameless(self) -> None:
        """What is below a concept that is left out goes under what is above it."""
        for concept in self._concepts.values():
            if concept.label:
                continue
            what = f"Concepts with no label in '{self._language}' were left out"
            self._remarks.add(what, re.split("[#/]", concept.iri.rstrip("/#"))[-1])
            above, below = concept.linked(BROADER), concept.linked(NARROWER)
            for verdict, ends, others in ((BROADER, below, above), (NARROWER, above, below)):
                for end in ends:
                    end.said.pop((verdict, concept), None)
                    end.said |= {(verdict, each): None for each in others if each is not concept}


def _primary(text: Literal) -> str:
    """The language without its region: "en" for "en-GB"."""
    return (text.language or "").lower().partition("-")[0]
