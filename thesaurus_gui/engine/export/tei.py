"""A dictionary in TEI Lex-0."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from ..language.tags import PARTS_OF_SPEECH
from ..store.whole_files import whole_text
from .job import ExportJob
from .text import XML_DECLARATION, xml

_TYPES = {
    "synonym": "synonymy",
    "antonym": "antonymy",
    "broader": "hypernymy",
    "narrower": "hyponymy",
}
_START = """<TEI xmlns="http://www.tei-c.org/ns/1.0" type="lex-0">
<teiHeader xml:lang="en">
 <fileDesc>
  <titleStmt><title type="full">{title}</title></titleStmt>
  <publicationStmt>
   <publisher>Unpublished</publisher>
   <availability status="unknown">
    <licence>No licence has been chosen. The terms of the job texts apply.</licence>
   </availability>
  </publicationStmt>
 </fileDesc>
 <profileDesc>
  <langUsage><language ident="{language}" role="objectLanguage">{language}</language></langUsage>
 </profileDesc>
</teiHeader>
<text><body>
"""


def write(path: Path, job: ExportJob) -> None:
    with whole_text(path) as file:
        file.write(XML_DECLARATION)
        file.write(_START.format(title=xml(job.title), language=job.language))
        file.writelines(_entries(job))
        file.write("</body></text>\n</TEI>\n")


def _entries(job: ExportJob) -> Iterator[str]:
    ids = {head.key: f"e{number}" for number, head in enumerate(job.headwords, 1)}

    @cache
    def reference(key: str, display: str, verdict: str) -> str:
        target = f' target="#{ids[key]}"' if key in ids else ""
        kind = _TYPES.get(verdict, "related")
        return f'  <xr type="{kind}"><ref type="entry"{target}>{xml(display)}</ref></xr>\n'

    for head, sections, note in job.articles():
        yield f'<entry xml:id="{ids[head.key]}" xml:lang="{job.language}">\n'
        yield f' <form type="lemma"><orth>{xml(head.display)}</orth></form>\n'
        if head.pos != "x":
            yield f' <gramGrp><gram type="pos">{PARTS_OF_SPEECH[head.pos]}</gram></gramGrp>\n'
        for number, (sense, links, examples) in enumerate(sections, 1):
            yield f' <sense xml:id="{ids[head.key]}.{number}">\n'
            if sense:
                yield f"  <def>{xml(sense)}</def>\n"
            yield "".join([reference(word.key, word.display, kind) for word, kind, _ in links])
            for each in examples:
                cited = f"<bibl><title>{xml(each.document)}</title></bibl>" if each.document else ""
                yield f'  <cit type="example"><quote>{xml(each.text)}</quote>{cited}</cit>\n'
            yield " </sense>\n"
        if note:
            yield f" <note>{xml(note)}</note>\n"
        yield "</entry>\n"
