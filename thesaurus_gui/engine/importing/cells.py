"""The words in a cell, without bullets, markup and placeholders such as "n/a"."""

import re
from collections.abc import Iterator

from ..reading.decoding import resolve_entities
from ..reference.wordnet import wordnet
from .parts import Remarks

_SEPARATORS = r",;|\r\n\t，；、"
# A phrase in quotes, or all up to a separator that is not in brackets or between digits.
_ITEM = re.compile(
    rf'[ ]*(?:"((?:[^"]|"")*)"|["“]([^"”]*)["”]) *(?:[{_SEPARATORS}]|$)'
    rf"|((?:\([^()]*\)|(?<=\d),(?=\d)|[^{_SEPARATORS}])*)(?:[{_SEPARATORS}]|$)"
)
# A list as Python, JSON or R writes it, and a string in it.
_LIST = re.compile(r"""\[([^\[\]]*)\]|\{([^{}]*)\}|c?\((\s*["'].*["'],?\s*)\)""", re.S)
_STRING = re.compile(r"""u?(["'])((?:\\.|(?!\1).)*)\1[\s,]*""")
_ESCAPE = re.compile(r"\\(?:u([0-9a-fA-F]{4})|x([0-9a-fA-F]{2})|(.))")
_BREAK = re.compile(r"<br ?/?>|[•◦▪▫‣●○■►▶✓✔➢\uf0b7]|\s[·/]\s", re.I)
_BLOCK_TAG = re.compile(r"</?(?:p|div|[ou]l|li)\b[^<>]*>", re.I)
_STYLE_TAG = re.compile(r"</?(?:[abiu]|em|strong|span|font)(?:\s[^<>]*)?>|\*\*", re.I)
_NUMBER = r"(?:\d{1,2}[.)]|\(\d{1,2}\)|\(?[a-z]\))"
_BULLET = re.compile(
    rf"^(?:[-–—*+·>]\s+|{_NUMBER}\s+|\d{{1,2}}[.)](?=[^\W\d]{{2}})|e\.g\.\s+)", re.I
)
_WRAPPED = re.compile(r"(\*{1,3}|__|`|')(.+)\1|‘(.+)’|«\s*(.+?)\s*»|„(.+)“|\[\[(.+)\]\]")
_AND = re.compile(r"(?i:and/or|and|or|et|ou|und|oder|sowie|&)\s+|[yo]\s+")
_IDIOMS = ("and how", "and so", "and then", "and yet", "or else", "or rather", "or so", "o sea")
_AND_SO_ON = re.compile(r"(?:^|\s)(?:etc|&c|usw|u\. ?a|and so (?:on|forth))\.*$|(?:\.{3}|…)$", re.I)
_JOINED = re.compile(r"(.+) (?:and|or|&|et|ou|und|oder|y|o) (.+)")
_PLACEHOLDER = re.compile(
    r"[-–—−_=.…?/\\∅✗×\s]+|n[/.] ?[acd]\.?|s[/.] ?o\.?|k\. ?a\.?|\\n|tb[acd]|todo"
    r"|#n/?[av]|#[\w/]+[!?]"
    r"|not (?:applicable|available|found)|none (?:found|known|given|listed|available)|sans objet"
    r"|no (?:aplica|hay|tiene)|entfällt|nicht vorhanden"
    r"|(?:no|keine?|pas d[e']|aucun|sin) ?(?:direct |known |exact )?"
    r"(?:s[yi]n[oó]n|ant[oó]n|opposite)\w*",
    re.I,
)
# These are words too, so they are placeholders only when alone in their cell.
_NO_VALUE = {
    *("none", "null", "nil", "nan", "na", "x", "0", "aucun", "aucune", "néant"),
    *("kein", "keine", "keins", "ninguno", "ninguna"),
}
# The headwords that have such a word as a synonym or an opposite.
_QUANTITIES = _NO_VALUE | {
    *("zero", "nothing", "nought", "naught", "nobody", "void", "invalid", "all", "some", "any"),
    *("zéro", "rien", "nul", "tout", "nichts", "alle", "cero", "nada", "nadie", "todo", "alguno"),
}


def fields(line: str) -> list[str]:
    """The texts between the separators, the empty ones included."""
    return [text for text, _ in _fields(line)]


def _fields(line: str) -> Iterator[tuple[str, bool]]:
    """Each text between separators, and whether it stood in double quotes."""
    for found in _ITEM.finditer(line):
        if found[0]:
            text = (found[1] or "").replace('""', '"') or found[2] or found[3] or ""
            yield text.strip(), found[3] is None


def is_placeholder(cell: str, headword: str = "") -> bool:
    """Whether a cell only says "none". Give no `headword` for the cell of the headword itself."""
    text = cell.strip("()[]{}<>*") or "-"
    if not headword:
        return not text.replace(" ", "").isalpha() and bool(_PLACEHOLDER.fullmatch(text))
    if text.lower().rstrip(".") in _NO_VALUE:
        return headword.lower() not in _QUANTITIES
    return bool(_PLACEHOLDER.fullmatch(text))


def without_markup(cell: str) -> str:
    """A cell that was pasted from a page may still have its HTML or its bold type."""
    return resolve_entities(_STYLE_TAG.sub("", _BLOCK_TAG.sub("\n", cell))).strip()


def without_decoration(text: str) -> str:
    """Without a bullet or number before it, and without emphasis or single quotes around it."""
    text = _BULLET.sub("", text.lstrip("•◦▪‣● "))
    if found := _WRAPPED.fullmatch(text):
        return found[found.lastindex or 0].strip()
    return text


def words_in(cell: str, remarks: Remarks) -> list[str]:
    """The words that a cell lists. Text in double quotes is one word, and is not cleaned."""
    if (found := _LIST.fullmatch(cell)) and not _STRING.sub(
        "", cell := found[found.lastindex or 0]
    ).strip():
        return [_ESCAPE.sub(_unescaped, text) for _, text in _STRING.findall(cell) if text.strip()]
    if re.match(_NUMBER, cell):
        cell = re.sub(rf"\s(?={_NUMBER}\s+\w)", "\n", cell)
    # Every second piece stands in quotes.
    pieces = re.split(r'("[^"]*")', cell)
    pieces[::2] = [_BREAK.sub("\n", piece) for piece in pieces[::2]]
    items = [item for item in _fields("".join(pieces)) if item[0]]
    words: list[str] = []
    last = max((at for at, item in enumerate(items) if not _AND_SO_ON.match(item[0])), default=0)
    for at, (text, is_quoted) in enumerate(items):
        if not is_quoted:
            text = without_decoration(_without_list_ending(text, remarks) if at else text)
            if _PLACEHOLDER.fullmatch(text) and not text.replace(" ", "").isalpha():
                remarks.add("Placeholders were left out", text)
                continue
        if not is_quoted and (pair := _JOINED.fullmatch(text)):
            if 0 < at == last and not _is_idiom(text):
                remarks.add("Taken as two words, since they end a list without quotes", text)
                words += pair.groups()
                continue
            remarks.add("Taken as one phrase, since no comma parts it", text)
        if text:
            words.append(text)
    return words


def _is_idiom(text: str) -> bool:
    spellings = text.lower(), text.lower().replace(" ", "-")
    return any(map(wordnet().parts_of_speech, spellings))


def _without_list_ending(text: str, remarks: Remarks) -> str:
    """A list may end like a sentence: "and jolly", "jolly etc." or "jolly."."""
    if more := _AND_SO_ON.search(text):
        remarks.add("Placeholders were left out", more[0].strip())
        text = text[: more.start()].strip()
    if (joint := _AND.match(text)) and text.lower() not in _IDIOMS:
        text = text[joint.end() :]
    return text[:-1] if re.fullmatch(r"[^.]*[^\W\d]{4}\.|[a-z]{3}\.", text) else text


def _unescaped(escape: re.Match[str]) -> str:
    return escape[3] or chr(int(escape[1] or escape[2], 16))
