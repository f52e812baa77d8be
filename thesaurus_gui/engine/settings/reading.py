"""What a user chooses about how files are read."""

from dataclasses import dataclass
from typing import ClassVar


@dataclass(frozen=True)
class ReadOptions:
    """An option that is left as None is worked out from each file."""

    format: str | None = None
    encoding: str | None = None
    text_column: str | None = None
    columns: tuple[str, ...] | None = None
    where: str | None = None
    is_verbatim: ClassVar[bool] = False

    def __post_init__(self) -> None:
        if isinstance(self.columns, str):
            object.__setattr__(self, "columns", tuple(map(str.strip, self.columns.split(","))))
        elif self.columns is not None:
            object.__setattr__(self, "columns", tuple(self.columns))


class Verbatim(ReadOptions):
    """For a writer's own text, which keeps the marks and spaces that are cleaned from a corpus."""

    is_verbatim = True
