"""CoNLL-U, the format of Universal Dependencies."""

import re
from collections.abc import Iterator
from itertools import chain, groupby, islice

from ...language.tagsets import UNIVERSAL_TAGSET, Tagset, best_tagset
from ..decoding import resolve_entities
from ..document import Token
from ..file import File
from ..parts import Part, Start
from .annotated import Written, given_lemma, lay_out, own_tag, tagset_of

_SAMPLE_LINES = 2000
_ID = re.compile(r"(\d{1,9})(?:([-.])(\d{1,9}))?")


class _Malformed(Exception):
    """A sentence cannot be read. The arguments are the line's number and what is wrong."""


def read_conllu(file: File) -> Iterator[Part]:
    lines = map(str.strip, file.lines())
    sample = list(islice(lines, _SAMPLE_LINES))
    rows = [cells for line in sample if len(cells := line.split("\t")) == 10]
    # The language's own tags (XPOS) are used only for a word that has no universal tag.
    own_tags = [cells[4] for cells in rows if cells[4] != "_"]
    is_needed = sum(cells[3] not in UNIVERSAL_TAGSET for cells in rows) > len(rows) / 2
    tagset = tagset_of(file, own_tags) if is_needed else best_tagset(own_tags)

    numbered = enumerate(chain(sample, lines), 1)
    for is_blank, group in groupby(numbered, key=lambda item: not item[1]):
        if is_blank:
            continue
        block = list(group)
        pairs = (line[1:].partition("=") for _, line in block if line.startswith("#"))
        comments = {key.strip(): value.strip() for key, _, value in pairs}
        if "newdoc" in comments or "newdoc id" in comments:
            yield Start.of_tag(_metadata(comments))
        try:
            sentence = _sentence([item for item in block if not item[1].startswith("#")], tagset)
        except _Malformed as fault:
            file.skip_line(fault.args[0], f"{fault.args[1]}; the sentence is left out")
        else:
            yield from lay_out(_spaced_as(resolve_entities(comments.get("text", "")), sentence))


def _metadata(comments: dict[str, str]) -> dict[str, str]:
    return {
        key.removeprefix(prefix): value
        for key, value in comments.items()
        for prefix in ("newdoc ", "meta::")
        if key.startswith(prefix)
    }


def _sentence(lines: list[tuple[int, str]], tagset: Tagset) -> list[Written]:
    sentence: list[Written] = []
    words: list[Token] = []  # The last written word's tokens: several for a range such as "2-3".
    count = range_end = 0
    furthest_head = (0, 0)  # The highest head that any word names, and that word's line.
    for number, line in lines:
        cells = line.split("\t")
        if len(cells) != 10:
            raise _Malformed(number, f"expected 10 columns with tabs between, found {len(cells)}")
        identifier, form, lemma, upos, xpos, _, head, label, _, misc = cells
        form, lemma = resolve_entities(form), resolve_entities(lemma)
        parsed = _ID.fullmatch(identifier)
        if parsed and parsed[2] == ".":  # An empty node, such as 5.1, is not in the text.
            continue
        if not parsed or int(parsed[1]) != count + 1 or not form:
            raise _Malformed(number, f"expected word {count + 1}, found '{line[:20]}'")
        if count >= range_end:
            words = []
            sentence.append(Written(form, words, "SpaceAfter=No" not in misc))
        if parsed[2]:
            range_end = int(parsed[3])
            continue
        if head != "_" and not (head.isdecimal() and len(head) < 10):
            raise _Malformed(number, f"the head '{head[:20]}' is not a word's number")
        count += 1
        governor = 0 if head == "_" else int(head)
        furthest_head = max(furthest_head, (governor, number))
        tag = UNIVERSAL_TAGSET.get(upos) or tagset.get(xpos, "")
        lemma = lemma if lemma[:1].isalnum() else given_lemma(form, lemma)
        label, first = "" if label == "_" else label, xpos if upos == "_" else upos
        own = own_tag(first, tag), own_tag(xpos, first)
        words.append(Token(form, 0, 0, tag, lemma, governor - 1, label, *own))
    if furthest_head[0] > count:
        raise _Malformed(furthest_head[1], f"the head {furthest_head[0]} is past the last word")
    return sentence


def _spaced_as(text: str, sentence: list[Written]) -> list[Written]:
    """Takes the spaces from the sentence's text, where that agrees with its words."""
    spaced = []
    position = 0
    for surface, words, _ in sentence:
        if not text.startswith(surface, position):
            return sentence
        position = end = position + len(surface)
        while text[position : position + 1].isspace():
            position += 1
        spaced.append(Written(surface, words, position > end))
    return spaced
