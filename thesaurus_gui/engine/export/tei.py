"""A dictionary in TEI Lex-0."""

from collections.abc import Iterator
from pathlib import Path

from ..base.resources import resource_text
from ..base.whole_files import whole_text
from ..judgements.entries.entry import EntryWord
from ..language.tags import PARTS_OF_SPEECH
from .articles import Article, LinkedWord, Section, is_by_hand, labels_of
from .job import ExportJob
from .text import XML_DECLARATION, lines_of, xml

XR_TYPES = {
    "synonym": "synonymy",
    "antonym": "antonymy",
    "broader": "hypernymy",
    "narrower": "hyponymy",
}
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
    head, sections, note, status = article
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
        for each in section.examples:
            cited = f"<bibl><title>{xml(each.document)}</title></bibl>" if each.document else ""
            yield f'  <cit type="example"><quote>{xml(each.text)}</quote>{cited}</cit>\n'
        if section.note:
            yield f"  {_note(section.note)}"
        if is_sense:
            yield " </sense>\n"
    if note:
        yield f" {_note(note)}"
    if status:
        yield f' <metamark function="status">{status}</metamark>\n'
    yield "</entry>\n"


def _reference(link: LinkedWord, job: ExportJob, ids: dict[str, str]) -> str:
    word, verdict, _ = link
    name = job.headword_of(word)
    attributes = f' target="#{ids[name]}"' if name else ""
    kind, labels = f'type="{XR_TYPES.get(verdict, "related")}"', ""
    if isinstance(word, EntryWord):
        kind += ' subtype="accepted"' if verdict == "related" else ""
        attributes += f' subtype="{PARTS_OF_SPEECH[word.pos]}"'
        attributes += ' generatedBy="human"' if is_by_hand(word) else ""
        labels = "".join(map(_usage, labels_of(word)))
    return f'  <xr {kind}><ref type="entry"{attributes}>{xml(word.display)}</ref>{labels}</xr>\n'


def _description(section: Section) -> Iterator[str]:
    """A sense without a definition gets its name as one, if the user chose that name."""
    if section.is_found or section.definition:
        found = ' subtype="found"' if section.is_found else ""
        yield f'  <lbl type="sense"{found}>{xml(section.sense)}</lbl>\n'
    if definition := section.definition or ("" if section.is_found else section.sense):
        yield f"  <def>{xml(definition)}</def>\n"


def _usage(label: str) -> str:
    return f'<usg type="{_USAGE_TYPES.get(label, "hint")}">{xml(label)}</usg>'


def _note(text: str) -> str:
    return f"<note>{'&#10;'.join(map(xml, lines_of(text)))}</note>\n"
