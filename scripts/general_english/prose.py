"""Keeps running prose, and each sentence of it once."""

import re
from collections.abc import Iterable, Iterator

_NOTICE = re.compile(
    r"project gutenberg|gutenberg\.|transcriber|proofread|\be-?text\b|\bebook\b|all rights reserved"
    r"|creative commons|openstax|\bcc by\b|https?://|www\."
)
_ASIDE = re.compile(r"\[[^\[\]]{0,600}\]|\(credit[^()]*\)|\([\s,;]*\)|\\n")
_ARCHAIC = re.compile(
    r" (?:thou|thee|thy|thine|hath|doth|dost|hast|shalt|ye|yer|dat|dem|dey|wid|ter|fer|git|"
    r"sez|wot|nae|ken|dinna|ole|jes|gwine|yuh|wuz|an'|o'|[a-z]+in')(?=[ ,.;!?])"
)
WORDS_PER_ARCHAISM = 60  # A paragraph that has them more densely is dialect or old speech.
_SENTENCE_END = re.compile(
    r"""([.!?](?<!Mr\.)(?<!Mrs\.)(?<!Dr\.)(?<!St\.)(?<![A-Z]\.)["'”’]?) (?=["'“‘]?[A-Z])"""
)
_NOT_LETTERS = bytes(byte for byte in range(256) if not bytes([byte]).isalpha())
_NAME = re.compile(r" [A-Z]\w*")
SHORTEST_REPEAT = 7  # words. "She smiled." is common in its own right.


def is_verse(block: str) -> bool:
    """Whether nearly all lines open with a capital, as in a poem or a table of contents."""
    lines = block.split("\n")
    capitals = sum(line.lstrip(" \"'“‘_")[:1].isupper() for line in lines)
    return len(lines) >= 4 and capitals >= 0.9 * len(lines)


def is_archaic(paragraph: str) -> bool:
    return len(_ARCHAIC.findall(paragraph)) * WORDS_PER_ARCHAISM > paragraph.count(" ") + 1


def running_prose(paragraphs: Iterable[str]) -> Iterator[str]:
    """Each paragraph on one line. Headings, licence notices and editors' brackets are dropped."""
    for raw in paragraphs:
        text = " ".join(_ASIDE.sub(" ", raw.replace("_", "").replace("<", " ")).split())
        is_heading = text[-1:].isalnum() and text.count(" ") < 12
        if text and not is_heading and not text.isupper() and not _NOTICE.search(text.lower()):
            yield text


class Repeats:
    """Remembers sentences by their letters, so other numbers or punctuation make no new one."""

    def __init__(self) -> None:
        self._seen: set[int] = set()

    def new_part(self, paragraph: str, is_formulaic: bool = False) -> str:
        """In formulaic text even short sentences are repeats, and other names make no new one."""
        kept = []
        for sentence in _SENTENCE_END.sub("\\1\n", paragraph).split("\n"):
            if is_formulaic or sentence.count(" ") + 1 >= SHORTEST_REPEAT:
                letters = _NAME.sub("", sentence) if is_formulaic else sentence
                key = hash(letters.encode().lower().translate(None, _NOT_LETTERS))
                if key in self._seen:
                    continue
                self._seen.add(key)
            kept.append(sentence)
        return " ".join(kept)
