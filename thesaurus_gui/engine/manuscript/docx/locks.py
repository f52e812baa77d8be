"""Which parts of a document cannot be edited here, and why."""

from dataclasses import dataclass

from .elements import Element, child, name_of, properties, value

_IN_WORD = "Do that in your word processor."
FIELD = (
    "That text comes from a field, such as a citation, a cross-reference or a table of contents, "
    "which would write it anew. Change it in your word processor."
)
SECTION = f"That would remove a section break. {_IN_WORD}"
# Why a paragraph cannot be joined to one beyond the edge of each element.
ACROSS = {
    "tc": f"An edit cannot run across the edge of a table's cell. {_IN_WORD}",
    "tbl": f"An edit cannot run across the edge of a table. {_IN_WORD}",
    "sdt": f"An edit cannot run across the edge of a content control. {_IN_WORD}",
    **dict.fromkeys(
        ("customXml", "altChunk", "AlternateContent"),
        f"An edit cannot run across the edge of an embedded part. {_IN_WORD}",
    ),
}
_CONTROL = f"That text is in a form control that is locked, or is filled in another way. {_IN_WORD}"
_FILLED_IN = ("dataBinding", "dropDownList", "checkbox", "picture", "showingPlcHdr")
_LOCKS = {
    "ruby": "That text has a phonetic guide. Change it in your word processor.",
    "AlternateContent": "The file holds that text in two forms. Change it in your word processor.",
}
_MERGED = "That cell is merged with the one above it. Type in that one."
_CODE_READ = 100  # Characters. A citation's code may have many thousands.


@dataclass
class OpenField:
    """A field that has begun, and not yet ended."""

    start: int
    is_in_locked: bool
    code: str = ""
    is_link: bool = False  # A link's text is the writer's own. It is known once the code is read.

    @property
    def is_locked(self) -> bool:
        return self.is_in_locked or not self.is_link

    def add_code(self, code: str) -> None:
        self.code = (self.code + code).lstrip()[:_CODE_READ]


def is_link(code: str) -> bool:
    return code.lstrip().upper().startswith("HYPERLINK")


def lock_of(element: Element) -> str:
    """Why the text within this element cannot be edited. It is empty if it can."""
    name, own = name_of(element), properties(element)
    if name == "fldSimple":
        return "" if is_link(value(element, "instr")) else FIELD
    if name == "sdt":
        is_locked = value(child(own, "lock")) in ("contentLocked", "sdtContentLocked")
        is_filled_in = any(child(own, kind) is not None for kind in _FILLED_IN)
        return _CONTROL if is_locked or is_filled_in else ""
    if name == "tc" and (merge := child(own, "vMerge")) is not None:
        return "" if value(merge) == "restart" else _MERGED
    return _LOCKS.get(name, "")


def is_deleted(element: Element) -> bool:
    """Whether an earlier tracked change has removed this row, cell or paragraph's mark."""
    own = properties(element)
    if name_of(element) == "p":
        own = child(own, "rPr")
    elif name_of(element) == "tr":
        own = child(element, "trPr")  # It may follow the row's exceptions to the table's look.
    return own is not None and any(name_of(each) in ("del", "moveFrom", "cellDel") for each in own)
