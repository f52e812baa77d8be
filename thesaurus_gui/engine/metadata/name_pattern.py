"""A pattern such as {year}_{author}_{title}, which reads metadata out of the names of files."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Collection

from ..base.errors import ThesaurusError

LONGEST_PATTERN = 300
_PART = re.compile(
    r"\{\s*(?P<field>[^{}:]*?)\s*(?::\s*(?P<width>[1-9]\d?)\s*)?\}|(?P<text>[^{}]+)|."
)
_SHAPE = "Write each field in braces, with what stands between them, as in {year}_{author}."
_OWN_FIELDS = ("document", "file")
_RUN = re.compile(r"\d+|[^\W\d_]+")
_SUFFIX = re.compile(r"\.[a-z][a-z\d]{0,7}(\.(gz|bz2|xz|zst))?\Z", re.IGNORECASE)
_YEARS = range(1000, 2100)


def _composed(text: str) -> str:
    """macOS stores é as two characters, and a keyboard gives one."""
    return unicodedata.normalize("NFC", text).replace("\\", "/")


class NamePattern:
    """A field takes as little as it can, or with {year:4} so many characters. {} skips a part.

    It is matched with a file's whole name, with or without its suffix. Each / takes in a folder.
    """

    def __init__(self, pattern: str) -> None:
        import re2

        if len(pattern) > LONGEST_PATTERN:
            raise ThesaurusError(f"A pattern has up to {LONGEST_PATTERN} characters.")
        self._names: list[str] = []  # One for each group. That of a skipped part is empty.
        pattern, expression, is_open = _composed(pattern.strip()), "(?is)", False
        for part in _PART.finditer(pattern):
            if part["text"]:
                expression, is_open = expression + re2.escape(part["text"]), False
                continue
            self._add(part["field"], is_open and not part["width"])
            expression += f"([^/]{{{part['width']}}})" if part["width"] else "([^/]+?)"
            is_open = is_open or not part["width"]
        if not self.fields:
            raise ThesaurusError(f"The pattern '{pattern}' has no field. {_SHAPE}")
        self._folders, self._expression = pattern.count("/"), re2.compile(expression)

    def _add(self, name: str | None, has_no_start: bool) -> None:
        if name is None:
            raise ThesaurusError(f"The pattern has a brace that fits no field. {_SHAPE}")
        if set(name) & set("<>=!/") or name.casefold() in _OWN_FIELDS:
            raise ThesaurusError(
                f"A field cannot be called '{name}': every document has 'document' and 'file', and "
                "a name cannot hold < > = ! or /."
            )
        if name.casefold() in map(str.casefold, self.fields):
            raise ThesaurusError(f"The pattern has the field '{name}' twice.")
        if has_no_start:
            raise ThesaurusError(
                "Nothing stands between two fields of the pattern. Say how many characters one "
                "of them has, as in {year:4}."
            )
        self._names.append(name)

    @property
    def fields(self) -> tuple[str, ...]:
        return tuple(filter(None, self._names))

    def read(self, file: str) -> dict[str, str]:
        """The fields in a file's name. There are none if it does not fit."""
        # RE2 takes only text that UTF-8 can hold, which the name of a file need not be.
        parts = _composed(file).encode(errors="replace").decode().split("/")
        name = "/".join(parts[-self._folders - 1 :])
        stem = _SUFFIX.sub("", name)
        match = self._expression.fullmatch(stem) or self._expression.fullmatch(name)
        pairs = zip(self._names, match.groups(), strict=True) if match else ()
        return {field: value.strip() for field, value in pairs if field and value.strip()}


def _kind(values: Collection[str]) -> str:
    if not all(map(str.isdecimal, values)):
        return "name"
    # A year may have one more digit, which numbers the texts of that year.
    are_years = {*map(len, values)} in ({4}, {5}) and all(int(v[:4]) in _YEARS for v in values)
    return "year" if are_years else "number"


def guess_pattern(files: Collection[str]) -> str:
    """A pattern that fits the commonest shape of name, to start from. It may be empty."""
    by_shape = defaultdict(list)
    for file in files:
        stem = _SUFFIX.sub("", _composed(file).rpartition("/")[2])
        runs = _RUN.findall(stem)
        by_shape[tuple(_RUN.split(stem)), tuple(map(str.isdecimal, runs))].append(runs)
    ((*gaps, end), _), names = max(by_shape.items(), key=lambda each: len(each[1]))
    pattern, used = "", Counter[str]()
    for gap, values in zip(gaps, zip(*names, strict=True), strict=True):
        if len(set(values)) == 1:
            pattern += gap + values[0]
        elif gap or not pattern.endswith("}"):  # Otherwise the field before takes it in.
            used[kind := _kind(values)] += 1
            name = f"{kind}{used[kind]}" if used[kind] > 1 else kind
            is_longer = kind == "year" and len(values[0]) > 4
            pattern += gap + ("{" + name + (":4}{}" if is_longer else "}"))
    return pattern + end if used else ""
