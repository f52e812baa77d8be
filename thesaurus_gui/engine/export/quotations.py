"""Makes a sentence that was cut out of a text fit to print. Only spaces and punctuation change."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

_MARK = "\ud800"  # Stands at both ends of the headword meanwhile. No stored text can hold it.
_REACH = 12  # So many characters on each side of a quotation mark tell what it does.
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
        text = _paired(text, kind) or text
    return text.split(_MARK)


def _paired(text: str, kind: str) -> str:
    """A mark whose partner is in another sentence gets one, or goes if it quotes the whole."""
    waiting: list[tuple[int, str]] = []
    unopened = []
    for at, role in _roles(text, kind):
        if waiting and role in ("closes", "spaced"):
            waiting.pop()
        elif waiting and role == "may close":
            waiting[-1] = at, "unclear"
        elif role == "closes" or (role == "spaced" and text[at] in "»›”"):
            unopened.append(at)
        elif role == "spaced" and text[at] not in "«‹“„" and at < len(text) - 1:
            waiting.append((at, "unclear"))
        elif role != "may close":
            waiting.append((at, role))
    outside = f"{_QUOTES} \u00a0\u202f"
    for at in [at for at, role in waiting if role != "unclear" and text[at] in _CLOSING][-1:]:
        if text[:at].strip(outside) and text[at:].strip(outside):
            text += _space(text[at + 1]) + _CLOSING[text[at]]
        else:
            text = text[:at] + text[at + 1 :].lstrip()
    for at in [at for at in unopened if text[at] in _OPENING][:1]:
        if text[:at].strip(outside) and text[at:].strip(f"{outside}."):
            text = _OPENING[text[at]] + _space(text[at - 1]) + text
        else:
            text = text[:at].rstrip() + text[at + 1 :]
    return text.strip()


def _space(beside: str) -> str:
    """French has one inside its quotation marks."""
    return "\N{NO-BREAK SPACE}" * beside.isspace()


def _roles(text: str, kind: str) -> Iterator[tuple[int, str]]:
    """What each mark does. Its place tells, since languages use the same marks both ways round."""
    for found in re.finditer(f"[{kind}]", text):
        at, mark = found.start(), found[0]
        before = text[max(at - _REACH, 0) : at].replace(_MARK, "")
        after = text[at + 1 : at + _REACH].replace(_MARK, "")
        follows_text = bool(re.search(r"[^\s(\[]$", before.rstrip(_QUOTES)))
        leads_text = bool(after.lstrip(_QUOTES)[:1].strip())
        if not follows_text or (mark == "«" and before[-1] in _APOSTROPHES):  # "l'« âme »"
            is_attached = leads_text and after[0] not in ",;:!?"
            yield at, _opening_role(mark, before, after) if is_attached else "spaced"
        elif after[:1].isalnum():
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
