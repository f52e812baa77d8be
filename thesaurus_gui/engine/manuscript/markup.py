"""Blanks out the markup of Markdown, and of screenplays in Fountain."""

import re

_MARKUP = re.compile(
    r"""
      \A---[ \t]*\n[\w -]+:(?s:.{0,5000}?)\n(?:---|\.\.\.)$    # front matter
    | ^[ ]{0,3}(?P<fence>```|~~~)[\w +-]*\n(?s:.{0,20000}?)^[ ]{0,3}(?P=fence)  # fenced code
    | (?<!`)`[^`'\n]{1,200}`                                  # code, but not `a quotation'
    | <!--(?s:.{0,2000}?)--> | %%[^%]{1,2000}%%                # comments
    | </?[a-z][a-z\d]*(?:[ ][^<>=\n]{1,40}=[^<>]{1,500})?[ ]?/?>   # HTML tags
    | &\#?\w{1,30};                                           # entities
    | (?<=\])\([^()\s]{1,500}(?:[ ]"[^"\n]{0,200}")?\)         # where a link or picture leads
    | !\[\[[^\[\]\n]{1,300}\]\] | \[[!^][\w-]{1,40}\]           # embedded files, callouts, notes
    | \bhttps?://\S+
    | ^(?:INT|EXT|EST|I/E)[./ ][^a-z\n]*$ | ^(?:INT|EXT)\.      # scene headings
    | ^[A-Z ]{1,30}[ ]TO:$ | \((?:V\.O\.|O\.S\.|CONT['’]D)\)     # transitions and voice cues
    """,
    re.VERBOSE | re.MULTILINE,
)


def only_prose(text: str) -> str:
    """The text with spaces in place of its markup, so that every word keeps its offset."""
    return _MARKUP.sub(lambda markup: " " * len(markup[0]), text)
