"""Build a thesaurus from your own texts, and see why its words are similar.

The names here are the public API. The window and the command line use nothing else.
They are listed in `_public`, which is imported at first use: a build's workers need none of them.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "1.2.0"

if TYPE_CHECKING:
    from ._public import *  # noqa: F403
else:

    def __getattr__(name: str) -> object:
        imported = vars(import_module("._public", __name__))
        public = {each: value for each, value in imported.items() if not each.startswith("_")}
        globals().update(public, __all__=sorted(public))
        if name not in globals():
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return globals()[name]

    def __dir__() -> list[str]:
        __getattr__("__all__")
        return [*globals()]
