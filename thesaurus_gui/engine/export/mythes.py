"""A LibreOffice extension that holds a MyThes thesaurus."""

import hashlib
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from ..base.resources import resource_text
from ..base.whole_files import whole_file
from ..language.tags import PARTS_OF_SPEECH
from .job import ExportJob
from .text import XML_DECLARATION, plain, xml

# MyThes reads a line of the index into 200 bytes, and one of the data into 16,384.
LONGEST_WORD = 180
LONGEST_LINE = 16_000
LONGEST_SENSE = 40  # characters of its name
# LibreOffice shows a remark in brackets, but does not insert it.
REMARKS = {
    "antonym": " (antonym)",
    "broader": " (generic term)",
    "narrower": " (specific term)",
    "related": " (related term)",
}
# MyThes cannot tell an accepted synonym from a mere neighbour. So this member of the extension
# lists the accepted words, each as "headword|label|word", for an import. LibreOffice ignores it.
ACCEPTED_LIST = "accepted.txt"
IDENTIFIER = "thesaurus-gui."


def write(path: Path, job: ExportJob) -> None:
    with whole_file(path) as file, ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        meanings, accepted = _meanings(job)
        archive.writestr(ACCEPTED_LIST, b"".join(accepted))
        data, index = bytearray(b"UTF-8\n"), [b"UTF-8\n%d\n" % len(meanings)]
        for word, lines in sorted(meanings.items()):
            index.append(b"%s|%d\n" % (word, len(data)))
            data += b"%s|%d\n%s\n" % (word, len(lines), b"\n".join(lines))
        name = f"th_{job.language}"
        archive.writestr(f"{name}.dat", data)
        archive.writestr(f"{name}.idx", b"".join(index))
        # The identifier comes from the title, so a new export replaces the installed extension.
        digest = hashlib.sha256(plain(job.title).encode()).hexdigest()[:12]
        values = {
            "identifier": f"{IDENTIFIER}{job.language}.{digest}",
            "title": xml(job.title),
            "name": name,
            "locales": " ".join(_locales(job.language)),
        }
        for member in ("META-INF/manifest.xml", "description.xml", "dictionaries.xcu"):
            template = resource_text(f"export/extension/{member}")
            archive.writestr(member, XML_DECLARATION + template.format_map(values))


def escaped(text: str) -> str:
    """MyThes cannot escape "|", so it is "¦"."""
    return plain(text).replace("|", "¦")


def unescaped(text: str) -> str:
    return text.replace("¦", "|")


def _meanings(job: ExportJob) -> tuple[dict[bytes, list[bytes]], list[bytes]]:
    """Each headword's lines, and the lines of the `ACCEPTED_LIST`."""

    @cache
    def field(text: str, remark: str = "") -> bytes:
        """The text as a field, or empty if too long."""
        encoded = escaped(text).encode()
        return encoded + remark.encode() if len(encoded) <= LONGEST_WORD else b""

    meanings: dict[bytes, list[bytes]] = {}
    accepted: list[bytes] = []
    for head, sections, *_ in job.articles():
        # Writer types a curly apostrophe, and looks a word up as it stands.
        spellings = dict.fromkeys(
            filter(None, map(field, (head.word, head.word.replace("'", "’"))))
        )
        for sense, links, *_ in sections if spellings else ():
            kind = PARTS_OF_SPEECH[head.pos]
            label = field(f"({kind}: {sense[:LONGEST_SENSE]})" if sense else f"({kind})")
            words = [field(word.display, REMARKS.get(verdict, "")) for word, verdict, _ in links]
            accepted += (
                b"%s|%s|%s\n" % (field(head.word), label, word)
                for word, (_, verdict, _) in zip(words, links, strict=True)
                if verdict
            )
            for line in _lines(filter(None, words)):
                for spelling in spellings:
                    meanings.setdefault(spelling, []).append(label + line)
    return meanings, accepted


def _lines(words: Iterable[bytes]) -> Iterator[bytes]:
    line = b""
    for word in words:
        if len(line) + len(word) > LONGEST_LINE:
            yield line
            line = b""
        line += b"|" + word
    if line:
        yield line


def _locales(language: str) -> list[str]:
    """All regional varieties: LibreOffice uses a thesaurus only in locales that it names."""
    tags = resource_text("libreoffice-locales.txt").split()
    return [language, *(tag for tag in tags if tag.startswith(f"{language}-"))]
