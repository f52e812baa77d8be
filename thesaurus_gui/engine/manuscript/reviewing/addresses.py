"""Finds the names that are meant for machines: addresses, paths, files and identifiers."""

import re
from collections.abc import Iterator

from .blanking import Span

_PART = r"""[^\s"'“”‘’«»()\[\]{}<>|*`—–…]"""
# Few words have one of these signs inside, so they are found first, and their beginnings then.
_FROM_A_SIGN = re.compile(rf"[.@/\\_:#][\w/\\]{_PART}*+")
_BEGINNING = re.compile(rf"{_PART}*+")
_LONGEST_BEGINNING = 100
_ENDINGS = """com org net edu gov io html? php css js ts json xml ya?ml toml ini cfg md txt csv tsv
    pdf docx? xlsx? pptx? odt tex bib py rb rs sh exe zip gz png jpe?g gif svg webp mp[34] wav"""
_ADDRESS = re.compile(
    rf"""
      :// | ^www\. | ^(?:mailto|doi|tel):                 # links
    | \w@\w+[.-]\w | ^-?@\w | ^\#[^\W\d]                   # e-mail, mentions, citation keys, tags
    | ^(?:~|\.\.?)/\w | ^/[\w.-]++/ | ^[A-Za-z]:[\\/] | \w\\\w | ^\\\\\w   # paths
    | \w\.(?:{"|".join(_ENDINGS.split())})(?:$|[/?\#:])    # files and sites
    | ^[^\W_]++(?:_[^\W_]++)++$                            # identifiers
    | ^:[a-z_]++:$                                         # emoji
    """,
    re.VERBOSE,
)


def addresses(text: str) -> Iterator[Span]:
    done = 0
    for rest in _FROM_A_SIGN.finditer(text):
        before = text[max(rest.start() - _LONGEST_BEGINNING, done) : rest.start()]
        beginning = _BEGINNING.match(before[::-1])
        start, done = rest.start() - (beginning.end() if beginning else 0), rest.end()
        # The punctuation that follows belongs to the sentence.
        name = text[start:done].rstrip(".,;!?" if text[start] == ":" else ".,;!?:")
        if _ADDRESS.search(name):
            yield start, start + len(name)
