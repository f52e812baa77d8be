"""Hides from the tagger what would mislead it. Every character keeps its offset."""

import re

# The tags of HTML and BBCode, LaTeX's commands, and Markdown's emphasis and link targets.
_MARKUP = re.compile(
    r"</?[a-zA-Z][^<>]*>|\[/?[biu]\]|\\[a-z]+\{|&(?:nbsp|quot|[lr]dquo);|(?<=\])\([^()\s]*\)"
    r"|[*`{}]+|~~|==|(?<![^\W_])_+|_+(?![^\W_])"
)
_WORD = re.compile(r"(?<![\w'’-])[^\W\d_]+")
FEWEST_IN_TITLE, LONGEST_SMALL_WORD = 3, 4


def without_markup(text: str) -> str:
    return _MARKUP.sub(lambda markup: " " * len(markup[0]), text)


def is_title(text: str) -> bool:
    """Whether its words have capitals throughout, but for a few small ones."""
    words = _WORD.findall(text)
    small = [word for word in words if word.islower()]
    capitals = len(words) - len(small)
    if any(len(word) > LONGEST_SMALL_WORD for word in small) or (small and text.endswith(".")):
        return False
    return capitals >= max(FEWEST_IN_TITLE, 2 * len(small))


def for_tagging(text: str) -> str:
    """English without markup. A title loses its capitals, which would make names of its words."""
    text = without_markup(text)
    return text.lower() if is_title(text) and len(text.lower()) == len(text) else text
