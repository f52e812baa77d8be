"""A dictionary in TEI Lex-0."""

from collections.abc import Iterator
from pathlib import Path

from ..base.resources import resource_text
from ..base.whole_files import whole_text
from ..judgements.entries.entry import ChosenExample, EntryWord
from ..judgements.entries.italics import styled
from ..language.tags import PARTS_OF_SPEECH
from .articles import Article, LinkedWord, Section, Term, is_by_hand, labels_of
from .job import ExportJob
from .quotations import pieces
from .text import XML_DECLARATION, lines_of, xml

XR_TYPES = {
    "synonym": "synonymy",
    "antonym": "antonymy",
    "broader": "hypernymy",
    "narrower": "hyponymy",
}
SYNONYM_NOTE = "synonyms"  # The type of the <note> on how near-synonyms differ.
# Lex-0 wants a type for each usage label. One that is not listed here is a "hint".
_USAGE_TYPES = {
    **dict.fromkeys(("formal", "informal", "slang"), "socioCultural"),
    **dict.fromkeys(("dated", "archaic"), "temporal"),
    **dict.fromkeys(("US", "UK"), "geographic"),
    "literary": "textType",
    "technical": "domain",
    "offensive": "attitude",
    "rare": "frequency",
}


def write(path: Path, job: ExportJob) -> None:
    with whole_text(path) as file:
        file.write(XML_DECLARATION)
        opening = resource_text("export/tei-opening.xml")
        file.write(opening.format(title=xml(job.title), language=job.language))
        articles = job.alphabetical()
        ids = {each.head.key: f"e{number}" for number, each in enumerate(articles, 1)}
        for article in articles:
            file.writelines(_entry(article, job, ids))
        file.write("</body></text>\n</TEI>\n")


def _entry(article: Article, job: ExportJob, ids: dict[str, str]) -> Iterator[str]:
    head, sections, note, status, near_synonyms, synonym_note = article
    name = ids[head.key]
    yield f'<entry xml:id="{name}" xml:lang="{job.language}" type="mainEntry">\n'
    # Without this, an import would look for a part of speech in the corpus.
    untagged = ' subtype="word"' if head.pos == "x" and head.key in job.entries else ""
    yield f' <form type="lemma"><orth{untagged}>{xml(head.display)}</orth></form>\n'
    if head.pos != "x":
        yield f' <gramGrp><gram type="pos">{PARTS_OF_SPEECH[head.pos]}</gram></gramGrp>\n'
    for number, section in enumerate(sections, 1):
        # Unsorted words are a sense only where there is no other.
        is_sense = section.sense or len(sections) == 1
        if is_sense:
            yield f' <sense xml:id="{name}.{number}">\n'
        yield from _description(section)
        yield "".join(_reference(link, job, ids) for link in section.links)
        yield from map(_example, section.examples)
        if section.note:
            yield f"  {_note(section.note)}"
        if is_sense:
            yield " </sense>\n"
    if synonym_note or near_synonyms:
        words = "".join(_pointer(each, job, ids) for each in near_synonyms)
        listed = f'<xr type="related">{words}</xr>' if words else ""
        yield f' <note type="{SYNONYM_NOTE}">{listed}{_prose(synonym_note)}</note>\n'
    if note:
        yield f" {_note(note)}"
    if status:
        yield f' <metamark function="status">{status}</metamark>\n'
    yield "</entry>\n"


def _reference(link: LinkedWord, job: ExportJob, ids: dict[str, str]) -> str:
    word, verdict, _ = link
    kind = f'type="{XR_TYPES.get(verdict, "related")}"'
    kind += ' subtype="accepted"' if verdict == "related" else ""
    return f"  <xr {kind}>{_pointer(word, job, ids)}{''.join(map(_usage, labels_of(word)))}</xr>\n"


def _pointer(word: Term, job: ExportJob, ids: dict[str, str]) -> str:
    name = job.headword_of(word)
    attributes = f' target="#{ids[name]}"' if name else ""
    if isinstance(word, EntryWord):
        attributes += f' subtype="{PARTS_OF_SPEECH[word.pos]}"'
        attributes += ' generatedBy="human"' if is_by_hand(word) else ""
    return f'<ref type="entry"{attributes}>{xml(word.display)}</ref>'


def _example(example: ChosenExample) -> str:
    """Beside a citation, the document's name is its <idno>."""
    texts = enumerate(map(xml, pieces(example.text, example.marks)))
    quote = "".join(f'<seg type="headword">{text}</seg>' if at % 2 else text for at, text in texts)
    parts = {"title": example.document}
    if cited := example.citation:
        parts = {"author": cited.author, "title": cited.title, "date": cited.year}
        parts["idno"] = example.document
    source = "".join(f"<{name}>{xml(text)}</{name}>" for name, text in parts.items() if text)
    bibl = f"<bibl>{source}</bibl>" if source else ""
    return f'  <cit type="example"><quote>{quote}</quote>{bibl}</cit>\n'


def _description(section: Section) -> Iterator[str]:
    """A sense without a definition gets its name as one, if the user chose that name."""
    if section.is_found or section.definition:
        found = ' subtype="found"' if section.is_found else ""
        yield f'  <lbl type="sense"{found}>{xml(section.sense)}</lbl>\n'
    yield from (f"  {_usage(label)}\n" for label in section.labels)
    if definition := _prose(section.definition) or ("" if section.is_found else xml(section.sense)):
        yield f"  <def>{definition}</def>\n"


def _usage(label: str) -> str:
    return f'<usg type="{_USAGE_TYPES.get(label, "hint")}">{xml(label)}</usg>'


def _note(text: str) -> str:
    return f"<note>{_prose(text)}</note>\n"


def _prose(markup: str) -> str:
    return "".join(
        f'<hi rend="italic">{xml(text)}</hi>'
        if is_italic
        else "&#10;".join(map(xml, lines_of(text)))
        for text, is_italic in styled(markup)
    )
