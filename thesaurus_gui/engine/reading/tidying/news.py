"""Exports from news databases: LexisNexis, Nexis Uni, Factiva and ProQuest.

Each article becomes a document of its headline and body. Its labelled fields become metadata.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, groupby

from ..file import File, split_lines
from ..parts import PARAGRAPH, Part, Start
from ..searching import matches_at

_OPENING = 30_000  # characters
_NUMBERED = r"\d+ of \d+ DOCUMENTS?|Do[ck]ument \d+ (?:of|von|de) \d+"
_SEPARATOR = re.compile(
    rf"^[ \t\f]*(?:{_NUMBERED}|End of Document|Document [A-Za-z0-9]{{20,30}})[ \t]*$", re.MULTILINE
)
_EXPORT_MARK = re.compile(r"D(?:OCUMENT|o[ck]ument|ATE:|ate:)")
_LABELS = """byline|section|length|dateline|highlight|headline|source|url|graphic|load-date|language
    |publication-type|journal-code|document-type|type|subject|industry|geographic|person|company
    |organization|country|state|city|ticker|pub-subject|author|publication[ ]\\w+|title|abstract
    |links|location|people|pages|publisher|issn|source[ ]type|document[ ](?:type|url)|copyright
    |proquest[ ]document[ ]id|last[ ]updated|database|credit|correction|distribution"""
_FIELD = re.compile(rf"^[ \t]*({_LABELS}):(.*)", re.IGNORECASE | re.MULTILINE | re.VERBOSE)
_WORD_COUNT = re.compile(r"^[ \t]*(?:WC\s+)?[\d,]+ words[ \t]*$", re.MULTILINE)
_BODY = re.compile(r"(?:Body:?$|BODY:|Full text:|LP(?:\s|$))")
_AFTER_BODY = re.compile(r"(?i:load-date:)|Classification$|(?:NS|RE|IPD|PUB|AN)(?:\s\s|\t|$)")
_COPYRIGHT = re.compile(r"(?:Copyright|©|\([cC]\)) .*|All Rights Reserved\.?|_{10,}|TD")
_YEAR = re.compile(r"\b(?:19|20)\d\d\b")


def as_articles(file: File, parts: Iterable[Part]) -> Iterator[Part]:
    """Passes the parts on as they are, unless they begin like such an export."""
    parts, opening, length = iter(parts), [], 0
    for part in parts:
        opening.append(part)
        if (length := length + (len(part) if isinstance(part, str) else 1)) > _OPENING:
            break
    texts = (part[:_OPENING] for part in opening if isinstance(part, str))
    if not _is_export("".join(texts)):
        yield from chain(opening, parts)
        return
    file.note_left_out("read as news articles, without the database's fields around them")
    lines = split_lines(part for part in chain(opening, parts) if isinstance(part, str))
    for separator, article in groupby(lines, _SEPARATOR.match):
        if not separator:
            yield from _article(list(article))


def _is_export(text: str) -> bool:
    if not next(matches_at(_EXPORT_MARK, text, "D"), None):
        return False
    labels = {label.lower() for label, _ in _FIELD.findall(text)}
    has_fields = len(labels) >= 2 or _WORD_COUNT.search(text)
    return bool(has_fields and ("load-date" in labels or _SEPARATOR.search(text)))


def _article(raw: list[str]) -> Iterator[Part]:
    lines = [line.strip() for line in raw]
    fields: dict[str, str] = {}
    labelled: set[int] = set()
    for number, line in enumerate(lines):
        if field := _FIELD.match(line):
            fields.setdefault(field[1].lower(), field[2].strip()[:500])
        # A long field is wrapped over several lines.
        if field or (line and number - 1 in labelled and 60 < len(lines[number - 1]) < 100):
            labelled.add(number)
    start, end = _body_range(lines, labelled)
    body = [
        raw[n] if n not in labelled and not _COPYRIGHT.fullmatch(lines[n]) else ""
        for n in range(start, end)
    ]
    if body and (label := _BODY.match(lines[start])):
        body[0] = lines[start][label.end() :]
    if not any(map(str.strip, body)) or not (start or fields):
        yield "\n".join(body)  # A cover page, or an article without any field.
        return
    head = raw[: min([start, *labelled])]
    headline = fields.get("headline") or _headline(head)
    dates = (fields.get(name, "") for name in ("publication year", "load-date"))
    if year := _YEAR.search("\n".join([*head, *dates]).replace(headline, "")):
        fields["year"] = year[0]
    yield Start(headline[:60], fields)
    yield headline + PARAGRAPH + re.sub(r"\n{3,}", PARAGRAPH, "\n".join(body).strip())


def _body_range(lines: list[str], labelled: set[int]) -> tuple[int, int]:
    start = next((n for n, line in enumerate(lines) if _BODY.match(line)), None)
    if start is None:
        # Factiva's header ends with a copyright line, and LexisNexis's with the article's length.
        head = lines[:60]
        count = next((n for n, line in enumerate(head) if _WORD_COUNT.match(line)), None)
        if count is not None:
            ends = (n for n, line in enumerate(head) if n > count and _COPYRIGHT.fullmatch(line))
            start = next(ends, count) + 1
        else:
            first = min(labelled, default=0)
            start = 0 if not lines or _AFTER_BODY.match(lines[first]) else first
    end = next((n for n in range(start, len(lines)) if _AFTER_BODY.match(lines[n])), len(lines))
    return start, end


def _headline(head: list[str]) -> str:
    """LexisNexis puts it last, below the paper's name and the date. The others put it first."""
    paragraphs = [each for each in re.split(r"\n\s*\n", "\n".join(head)) if each.strip()]
    if not paragraphs:
        return ""
    is_last = len(paragraphs) > 2 and any(map(_YEAR.search, paragraphs[-3:-1]))
    if is_last and not any(
        _COPYRIGHT.match(p.strip()) or _WORD_COUNT.search(p) for p in paragraphs
    ):
        return " ".join(paragraphs[-1].split())
    return paragraphs[0].strip().partition("\n")[0].removeprefix("HD").strip()
