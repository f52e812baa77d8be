"""A dictionary in TEI: Lex-0 as `export` writes it, or P5. Its cross-references are the words."""

import re
from collections.abc import Iterator
from pathlib import Path

from lxml import etree
from lxml.etree import _Element as Element

from ..base.errors import ThesaurusError
from ..export.tei import SYNONYM_NOTE, XR_TYPES
from ..judgements.entries.entry import STATUSES, TODO
from ..judgements.entries.italics import plain_text, styled
from ..judgements.entries.text import joined_once
from .cells import words_in
from .marks import take_off_marks
from .names import POS, name_in, pos_named, verdict_named
from .parts import Contents, Listed, Part, Remarks, refusal
from .tei_text import examples_in, name_of, prose_of, text_of

_ID = "{http://www.w3.org/XML/1998/namespace}id"
_ENTRIES = ("entry", "entryFree", "superEntry", "hom", "re")
_ENTRY_TAGS = [f"{{*}}{name}" for name in _ENTRIES]
# The types and printed labels of cross-references, besides those that a column may be headed by.
_RELATIONS = {kind: verdict for verdict, kind in XR_TYPES.items()} | {
    **{"hyper": "broader", "hyperonymy": "broader", "hypo": "narrower", "opp": "antonym"},
    **dict.fromkeys(("cf", "see", "compare", "voir", "vgl", "meronymy", "holonymy"), "related"),
}
_EXAMPLES = (None, "example", "eg", "ex", "exemple", "quotation")


def read_tei(path: Path) -> Contents:
    mistakes, dictionary = [], _TeiReader()
    options = {"resolve_entities": "internal", "remove_comments": True, "remove_pis": True}
    try:
        with path.open("rb") as file:
            for _, entry in etree.iterparse(file, tag=_ENTRY_TAGS, **options):
                if next(entry.iterancestors(*_ENTRY_TAGS), None) is None:
                    try:
                        dictionary.read(entry)
                    except ValueError as mistake:
                        mistakes.append(f"The entry at line {entry.sourceline}: {mistake}.")
                    entry.clear(keep_tail=True)
    except etree.XMLSyntaxError as error:
        raise ThesaurusError(f"{path.name} is not well-formed XML: {error.msg}.") from None
    if mistakes:
        raise ThesaurusError(refusal(path.name, mistakes))
    if not dictionary.parts:
        raise ThesaurusError(f"{path.name} is not a TEI dictionary: it has no <entry>.")
    dictionary.finish()
    return Contents(dictionary.parts, dictionary.remarks, keeps_case=True)


def _children(element: Element) -> Iterator[Element]:
    """Also those within a <dictScrap>, which only groups them."""
    for child in element:
        yield from _children(child) if name_of(child) == "dictScrap" else [child]


def _relation(name: str | None) -> str:
    return _RELATIONS.get(name_in(name or "")) or verdict_named(name or "") or ""


class _TeiReader:
    def __init__(self) -> None:
        self.parts: list[Part] = []
        self.remarks = Remarks()
        self._headwords: dict[str, str] = {}  # By the identifiers that pointers use.
        self._pointers: list[tuple[Part, Listed]] = []
        self._is_export = True
        self._count = 0

    def read(self, entry: Element) -> None:
        is_ours = entry.get("type") == "mainEntry" and re.fullmatch(r"e\d+", entry.get(_ID, ""))
        root = entry.getroottree().getroot()
        self._is_export &= bool(is_ours) and root.get("type") == "lex-0"
        self._entry(entry, Part(""))

    def finish(self) -> None:
        for part, pointer in self._pointers:
            if headword := self._headwords.get(pointer.text.removeprefix("#")):
                part.words.append(pointer._replace(text=headword))
            else:
                self.remarks.add("Pointers to no entry of the file were left out", pointer.text)
        if not self._is_export:
            take_off_marks(self.parts, self.remarks)

    def _entry(self, entry: Element, outer: Part) -> None:
        """An inner entry without a headword or a part of speech takes those of the outer one."""
        self._count += 1
        headword, pos = self._headword(entry)
        if not headword and name_of(entry) != "superEntry":
            headword, pos = outer.headword, outer.pos
            if not headword:
                raise ValueError("it has no headword in <form><orth>")
        whole = Part(headword, self._pos(entry) or pos)
        whole.homograph = "" if self._is_export else str(self._count)
        for each in entry.iter(entry.tag, "{*}sense", "{*}form", "{*}orth"):
            self._headwords[each.get(_ID, "")] = headword
        whole.status = text_of(entry.find("{*}metamark[@function='status']"))
        if whole.status not in ("", *STATUSES):
            raise ValueError(f"the status '{whole.status[:60]}' is none of {', '.join(STATUSES)}")
        start, senses = len(self.parts), list[Part]()
        whole.note = self._fill(entry, whole, senses)
        _name_by_definition(entry, whole)
        # One sense without a name holds the unsorted words. Several are told apart by number.
        senses = [each for each in senses if not each.is_empty or self._has_pointers(each)]
        if sum(not (each.sense or each.definition) for each in senses) > 1:
            for number, each in enumerate(senses, 1):
                each.sense = each.sense or str(number)
        is_bare = whole.is_empty and not senses and len(self.parts) == start
        if is_bare and not self._is_export:
            whole.status = TODO
        if headword:
            self.parts[start:start] = [*senses, whole]

    def _has_pointers(self, part: Part) -> bool:
        return any(each is part for each, _ in self._pointers[-100:])

    def _headword(self, entry: Element) -> tuple[str, str]:
        """The headword, and "x" if our export marked it as having no part of speech."""
        forms = [each for each in _children(entry) if name_of(each) in ("form", "orth")]
        forms.sort(key=lambda form: form.get("type") not in (None, "lemma", "headword"))
        orths = [orth for form in forms for orth in form.iter("{*}orth")]
        orths = [*filter(text_of, orths or [form for form in forms if not len(form)])]
        for other in orths[1:]:
            self.remarks.add("Further spellings of a headword were left out", text_of(other))
        for unread in (each for form in forms for each in form.iter("{*}pron", "{*}usg")):
            self._leave_out(unread)
        if not orths:
            return "", ""
        return text_of(orths[0]), POS.get(orths[0].get("subtype", ""), "")

    def _pos(self, element: Element) -> str:
        holders = [element, *(e for e in _children(element) if name_of(e) in ("gramGrp", "form"))]
        holders += element.iterfind("{*}form/{*}gramGrp")
        grams = [
            (e.get("type") if name_of(e) == "gram" else name_of(e), e) for h in holders for e in h
        ]
        grams += (("pos", h) for h in holders if name_of(h) == "gramGrp" and not len(h))
        for kind, gram in grams:
            if kind in ("pos", "POS", None):
                names = text_of(gram), *(gram.get(each, "") for each in ("norm", "expand", "value"))
                if pos := next(filter(None, map(pos_named, names)), ""):
                    return pos
                if name := next(filter(None, names), ""):
                    self.remarks.add("Unknown parts of speech were taken as 'other'", name)
                    return "x"
        return "n" if any(kind in ("gen", "gender") for kind, _ in grams) else ""

    def _sense(self, sense: Element, outer: Part, senses: list[Part]) -> None:
        part = Part(outer.headword, self._pos(sense) or outer.pos, homograph=outer.homograph)
        label = sense.find("{*}lbl[@type='sense']")
        if label is None:
            _name_by_definition(sense, part)
        else:
            part.sense, part.definition = text_of(label), _definition(sense)
            part.is_found = label.get("subtype") == "found"
        senses.append(part)
        part.sense_note = self._fill(sense, part, senses)

    def _fill(self, element: Element, part: Part, senses: list[Part]) -> str:
        """Reads the children of an entry or a sense. Returns its notes."""
        notes, labels = [], []
        for child in _children(element):
            name, kind = name_of(child), child.get("type")
            if name in _ENTRIES:
                self._entry(child, part)
            elif name == "sense":
                self._sense(child, part, senses)
            elif name in ("xr", "ref", "ptr") or (name in ("usg", "cit") and _relation(kind)):
                self._read_references(child, part)
            elif name == "eg" or (name == "cit" and kind in _EXAMPLES):
                part.examples += examples_in(child, part.headword)
            elif name == "note" and kind == SYNONYM_NOTE:
                _read_synonym_note(child, part)
            elif name == "note":
                notes.append(prose_of(child))
            elif name == "usg":
                labels.append(child)
            elif name not in ("form", "orth", "gramGrp", "gram", "pos", "def", "metamark") and (
                (name, kind) != ("lbl", "sense")
            ):
                self._leave_out(child)
        if name_of(element) == "sense":
            part.sense_labels = tuple(filter(None, map(text_of, labels)))
        else:
            for label in labels:  # These label the headword, which an entry cannot.
                self._leave_out(label)
        return "\n".join(notes)

    def _read_references(self, xr: Element, part: Part) -> None:
        kind = xr.get("type")
        # A plain "related" is how an export writes a neighbour that nobody has judged.
        verdict = "related" if xr.get("subtype") == "accepted" else ""
        names = [xr.get("subtype"), *map(text_of, xr.iterfind("{*}lbl"))]
        names.insert(0, None if kind == "related" else kind)
        verdict = next(filter(None, map(_relation, names)), verdict)
        labels = tuple(map(text_of, xr.iterfind("{*}usg")))
        if refs := [*xr.iter("{*}ref", "{*}ptr")]:
            for ref in refs:
                pos, by_hand = POS.get(ref.get("subtype"), ""), ref.get("generatedBy") == "human"
                own = verdict or (_relation(ref.get("type")) if kind != "related" else "")
                word = Listed(text_of(ref), own, pos, labels, by_hand)
                if word.text:
                    part.words.append(word)
                else:
                    self._pointers.append((part, word._replace(text=ref.get("target", ""))))
            return
        pieces = [xr.text or ""]
        for child in xr:
            is_word = name_of(child) not in ("lbl", "usg", "bibl", "note", "gramGrp")
            pieces += f"\n{text_of(child)}\n" * is_word, child.tail or ""
        listed = ",".join(" ".join(piece.split()) for piece in pieces)
        part.words += (Listed(text, verdict, "", labels) for text in words_in(listed, self.remarks))

    def _leave_out(self, element: Element) -> None:
        if text_of(element):
            self.remarks.add(
                "Elements that an entry has no place for were left out", f"<{name_of(element)}>"
            )


def _definition(element: Element) -> str:
    return "; ".join(prose_of(each) for each in _children(element) if name_of(each) == "def")


def _name_by_definition(element: Element, part: Part) -> None:
    """A name has no italics, so a definition that has some stays a definition."""
    definition = _definition(element)
    if any(is_italic for _, is_italic in styled(definition)):
        part.definition = definition
    else:
        part.sense = plain_text(definition)


def _read_synonym_note(note: Element, part: Part) -> None:
    """The words that it is about come first, in an <xr>."""
    if len(note) and name_of(note[0]) == "xr" and not (note.text or "").strip():
        refs = note[0].iter("{*}ref")
        part.near_synonyms += (Listed(text_of(e), "", POS.get(e.get("subtype"), "")) for e in refs)
        note[0].clear(keep_tail=True)
    part.synonym_note = joined_once("\n", part.synonym_note, prose_of(note))
