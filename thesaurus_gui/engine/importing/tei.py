"""A dictionary in TEI Lex-0, as `export` writes it. Its cross-references are the words."""

from collections.abc import Iterator
from pathlib import Path

from lxml import etree
from lxml.etree import _Element as Element

from ..base.errors import ThesaurusError
from ..export.tei import XR_TYPES
from ..judgements.entry import STATUSES
from .names import POS, name_in
from .parts import Contents, Listed, Mistakes, Part

_VERDICTS = {kind: verdict for verdict, kind in XR_TYPES.items()}


def read_tei(path: Path) -> Contents:
    mistakes, parts = Mistakes(), list[Part]()
    try:
        with path.open("rb") as file:
            for _, entry in etree.iterparse(file, tag="{*}entry", resolve_entities="internal"):
                try:
                    parts += _parts(entry)
                except ValueError as mistake:
                    mistakes.add(f"The entry at line {entry.sourceline}", str(mistake))
                entry.clear(keep_tail=True)
    except etree.XMLSyntaxError as error:
        raise ThesaurusError(f"{path.name} is not well-formed XML: {error.msg}.") from None
    mistakes.raise_any(path.name)
    if not parts:
        raise ThesaurusError(f"{path.name} is not a TEI dictionary: it has no <entry>.")
    return Contents(parts, [], keeps_case=True)


def _text(element: Element | None) -> str:
    return "" if element is None else "".join(element.itertext()).strip()


def _parts(entry: Element) -> Iterator[Part]:
    orth = entry.find("{*}form//{*}orth")
    if not (headword := _text(orth)):
        raise ValueError("it has no headword in <form><orth>")
    named = _text(entry.find("{*}gramGrp/{*}gram[@type='pos']")) or orth.get("subtype", "")
    pos = POS.get(name_in(named), "x") if named else ""
    status = _text(entry.find("{*}metamark[@function='status']"))
    if status not in ("", *STATUSES):
        raise ValueError(f"the status '{status[:60]}' is none of {', '.join(STATUSES)}")
    senses = [_sense(each, Part(headword, pos)) for each in entry.iter("{*}sense")]
    # One sense without a name holds the unsorted words. Several are told apart by number.
    if sum(not each.sense for each in senses) > 1:
        for number, each in enumerate(senses, 1):
            each.sense = each.sense or str(number)
    yield from senses
    yield _filled(entry, Part(headword, pos, note=_notes(entry), status=status))


def _sense(sense: Element, part: Part) -> Part:
    label = sense.find("{*}lbl[@type='sense']")
    definition = "; ".join(map(_text, sense.iterfind("{*}def")))
    if label is None:
        part.sense = definition
    else:
        part.sense, part.definition = _text(label), definition
        part.is_found = label.get("subtype") == "found"
    part.sense_note = _notes(sense)
    return _filled(sense, part)


def _notes(element: Element) -> str:
    return "\n".join(map(_text, element.iterfind("{*}note")))


def _filled(element: Element, part: Part) -> Part:
    for xr in element.iterfind("{*}xr"):
        # A plain "related" is how an export writes a neighbour that nobody has judged.
        is_accepted = xr.get("subtype") == "accepted" or xr.get("type") == "meronymy"
        verdict = _VERDICTS.get(xr.get("type"), "related" if is_accepted else "")
        labels = tuple(map(_text, xr.iterfind("{*}usg")))
        for ref in filter(_text, xr.iterfind("{*}ref")):
            pos, by_hand = POS.get(ref.get("subtype"), ""), ref.get("generatedBy") == "human"
            part.words.append(Listed(_text(ref), verdict, pos, labels, by_hand))
    for cit in element.iterfind("{*}cit[@type='example']"):
        if quote := _text(cit.find("{*}quote")):
            part.examples.append((quote, _text(cit.find("{*}bibl"))))
    return part
