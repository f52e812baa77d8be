"""Works out how a run looks, from its own properties and from the style sheet."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache, reduce
from operator import or_
from typing import NamedTuple

from ..style import PLAIN, Style, heading
from .elements import Element, child, is_on, name_of, value

Look = dict[str, Style]  # What each property that is set adds to the style.
_HIDDEN = Style(1 << 16)
_SWITCHES = {"i": Style.ITALIC, "b": Style.BOLD, "u": Style.UNDERLINE, "vanish": _HIDDEN}
_TOGGLES = ("i", "b", "vanish")  # Emphasis within an italic paragraph is upright.
_POSITIONS = {"superscript": Style.SUPERSCRIPT, "subscript": Style.SUBSCRIPT}
# A built-in style has its English name in every language, though its id is translated.
_HEADING = re.compile(r"heading ?([1-9])|title|(subtitle)", re.IGNORECASE)
_LEVELS = {str(level): heading(level + 1) for level in range(9)}
_DEEPEST = 20  # A damaged file's styles may inherit from each other in a circle.


_Settings = tuple[tuple[str, Style], ...]  # A look that can be a key.


class Format(NamedTuple):
    """A run's look, in its layers, so that it can be worked out again for another paragraph."""

    defaults: _Settings = ()
    paragraph: _Settings = ()
    character_style: _Settings = ()
    direct: _Settings = ()

    @property
    def is_hidden(self) -> bool:
        return _HIDDEN in _style_of(self)

    @property
    def style(self) -> Style:
        return PLAIN if _HIDDEN in (style := _style_of(self)) else style


@lru_cache(1024)
def _style_of(format_: Format) -> Style:
    look, paragraph = dict(format_.defaults + format_.paragraph), dict(format_.paragraph)
    for name, style in format_.character_style:
        look[name] = style ^ paragraph.get(name, PLAIN) if name in _TOGGLES else style
    look.update(format_.direct)
    return reduce(or_, look.values(), PLAIN)


class Looks:
    def __init__(self, sheets: Iterable[Element]) -> None:
        self._styles: dict[str, Element] = {}
        self._defaults: Look = {}
        self._usual = ""  # The style of a paragraph that names none.
        for sheet in sheets:
            self._defaults = _of_run(child(sheet, "docDefaults", "rPrDefault", "rPr"))
            for style in sheet.iterchildren("{*}style"):
                self._styles[value(style, "styleId")] = style
                is_default = value(style, "default") in ("1", "true", "on")
                if is_default and value(style, "type") == "paragraph":
                    self._usual = value(style, "styleId")
        self._formats: dict[Format, Format] = {}  # Runs that look alike share one.
        self._of_style = cache(self._inherited)

    def of_paragraph(self, properties: Element | None) -> Look:
        style = value(child(properties, "pStyle")) or self._usual
        return self._of_style(style) | _of_outline(properties)

    def of_run(self, properties: Element | None, paragraph: Look) -> Format:
        named = self._of_style(value(child(properties, "rStyle")))
        layers = self._defaults, paragraph, named, _of_run(properties)
        format_ = Format(*(tuple(look.items()) for look in layers))
        return self._formats.setdefault(format_, format_)

    def _inherited(self, identifier: str) -> Look:
        look: Look = {}
        for _ in range(_DEEPEST):
            style = self._styles.get(identifier)
            own = _of_run(child(style, "rPr")) | _of_outline(child(style, "pPr"))
            if named := _HEADING.fullmatch(value(child(style, "name")) or identifier):
                own["outlineLvl"] = heading(2 if named[2] else int(named[1] or 1))
            look = own | look
            if not (identifier := value(child(style, "basedOn"))):
                break
        return look


def _of_run(properties: Element | None) -> Look:
    look = {}
    for each in () if properties is None else properties:
        if (name := name_of(each)) in _SWITCHES:
            look[name] = _SWITCHES[name] if is_on(each) else PLAIN
        elif name == "vertAlign":
            look[name] = _POSITIONS.get(value(each), PLAIN)
    return look


def _of_outline(properties: Element | None) -> Look:
    level = child(properties, "outlineLvl")
    return {} if level is None else {"outlineLvl": _LEVELS.get(value(level), PLAIN)}
