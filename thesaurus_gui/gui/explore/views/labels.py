"""Finds room for the labels of a map."""

from collections.abc import Iterable, Iterator

from PySide6.QtCore import QPointF, QRectF, QSizeF

_DOT = 4  # pixels, the radius
_BESIDE = 7
_FARTHER = (12, 24)  # At these distances a label needs a line to its point.


def _around(at: QPointF, size: QSizeF, far: float) -> Iterator[QRectF]:
    right, left = at.x() + _BESIDE + far, at.x() - _BESIDE - far - size.width()
    above, below = at.y() - size.height() - _DOT - far, at.y() + _DOT + far
    middle, level, slant = at.x() - size.width() / 2, at.y() - size.height() / 2, 3 + far / 3
    corners = (
        (right, level), (left, level), (middle, above - 1), (middle, below + 1),
        (right - slant, above), (right - slant, below),
        (left + slant, above), (left + slant, below),
    )  # fmt: skip
    return (QRectF(QPointF(x, y), size) for x, y in corners)


def place_labels(
    wanted: dict[str, tuple[QPointF, QSizeF]], area: QRectF, taken: Iterable[QRectF]
) -> dict[str, QRectF]:
    """Places labels in the order given. One with no room is left out until the user zooms in."""
    dots = (QRectF(at.x() - _DOT, at.y() - _DOT, 2 * _DOT, 2 * _DOT) for at, _ in wanted.values())
    blocked, placed = [*taken, *dots], {}
    for key, (at, size) in wanted.items():
        if area.contains(at):
            options = (box for far in (0, *_FARTHER) for box in _around(at, size, far))
            free = (b for b in options if area.contains(b) and not any(map(b.intersects, blocked)))
            if box := next(free, None):
                blocked.append(box)
                placed[key] = box
    return placed


def tether(at: QPointF, box: QRectF) -> QPointF | None:
    """Where a line from the point meets its label, or None if they are close enough as it is."""
    x, y = min(max(at.x(), box.left()), box.right()), min(max(at.y(), box.top()), box.bottom())
    return QPointF(x, y) if (QPointF(x, y) - at).manhattanLength() > _FARTHER[0] else None
