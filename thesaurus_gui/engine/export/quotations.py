"""Makes a sentence that was cut out of a text fit to print. Only spaces and punctuation change."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

_MARK = "\ud800"  # Stands at both ends of the headword meanwhile. No stored text can hold it.
_QUOTES = "\"“”„«»‹›'‘’‚"
_APOSTROPHES = "'‘’"
# The inner kinds come first, so that a mark that is added for an outer kind stands outside.
_KINDS = ("'‘’‚", "‹›", '"“”„', "«»")
_CLOSING = dict(zip("\"“„«»‹›'‘‚", "\"”“»«›‹'’‘", strict=True))
_OPENING = {closing: opening for opening, closing in _CLOSING.items()}
_ELISION = re.compile(r"(?i:t(?:is|was|were|will|would|ai)(?:n.t)?|e[mr]?|ere|ow|ave|im)\b|\d")
_TIDYING = (
    (r"(?<=[^\s-])---?(?!-)|(?<= )--(?= )", "—"),
    (r"(?<=[^\s.]) (?=(?:,|\.(?! ?\.))(?![\w\ud800]))", ""),
    (r"(?<=[(\[]) | (?=[)\]])", ""),
    (r"(?<=[,:!?.]) ?[—–]$", ""),  # The dash led on to a speech, or began one.
    (r"^[—–] (?=[^—–]*$)", ""),
    (r"^\((?=[^()]*$)|^([^()]*[.!?])\)$", r"\1"),
)


def pieces(text: str, marks: Sequence[tuple[int, int]]) -> list[str]:
    """The text cut at the marks: every second piece is the headword."""
    cuts = [0, *(at for span in marks for at in span), len(text)]
    return [text[start:end] for start, end in pairwise(cuts)]


def printed_pieces(text: str, marks: Sequence[tuple[int, int]], language: str) -> list[str]:
    """Like `pieces`, with paired quotation marks and without stray spaces."""
    text = _MARK.join(pieces(text, marks))
    for pattern, replacement in _TIDYING:
        text = re.sub(pattern, replacement, text)
    if language != "fr":
        text = re.sub(rf"(?<=[^\s.]) (?=[;:!?]+(?:[\s{_QUOTES}]|$))", "", text)
    for kind in _KINDS:
        text = _paired(text, kind)
    return text.split(_MARK)


def _paired(text: str, kind: str) -> str:
    """A mark whose partner is in another sentence gets one, or goes if it quotes the whole."""
    if not (marks := [*_roles(text, kind)]):
        return text
    outside, (last, role) = f"{_QUOTES} \u00a0\u202f", marks[-1]
    if role == "opens" and text[last] in _CLOSING:
        if not text[:last].strip(outside):
            return text[:last] + text[last + 1 :].lstrip()
        text += _space(text[last + 1]) + _CLOSING[text[last]]
    first, role = next((mark for mark in marks if mark[1] != "may close"), (0, ""))
    if role == "closes" and text[first] in _OPENING:
        if not text[first + 1 :].strip(f"{outside}."):
            return text[:first].rstrip() + text[first + 1 :]
        text = _OPENING[text[first]] + _space(text[first - 1]) + text
    return text


def _space(beside: str) -> str:
    """French has one inside its quotation marks."""
    return "\N{NO-BREAK SPACE}" * beside.isspace()


def _roles(text: str, kind: str) -> Iterator[tuple[int, str]]:
    """What each mark does. Its place tells, since languages use the same marks both ways round."""
    for found in re.finditer(f"[{kind}]", text):
        at, mark = found.start(), found[0]
        before, after = text[:at].replace(_MARK, ""), text[at + 1 :].replace(_MARK, "")
        follows_text = bool(re.search(r"[^\s(\[]$", before.rstrip(_QUOTES)[-1:]))
        leads_text = bool(re.match(r"[\w¿¡]", after.lstrip(f"{_QUOTES}(.…—")))
        if not follows_text and after[:1].strip() and (leads_text or not before):
            yield at, _opening_role(mark, before, after)
        elif not follows_text:
            is_opening = bool(after) and mark in "«‹“„"
            yield at, "opens" if is_opening else "closes" if before and mark in "»›”" else "unclear"
        elif leads_text and after[:1].isalnum():
            if before[-1] in "—–-:":
                yield at, _opening_role(mark, before, after)
        elif before[-1].isdigit() or (mark in _APOSTROPHES and before[-1].isalpha()):
            yield at, "may close"  # Or it stands for inches, or is the apostrophe of "boys'".
        else:
            yield at, "closes"


def _opening_role(mark: str, before: str, after: str) -> str:
    """An apostrophe can begin a word too, as in "'tis"."""
    if mark not in _APOSTROPHES:
        return "opens"
    begins_speech = before.rstrip(f"{_QUOTES} ")[-1:] in ",:;—." and after[:1].isupper()
    is_sure = mark == "‘" or (mark == "'" and begins_speech)
    return "opens" if is_sure and not _ELISION.match(after) else "unclear"
