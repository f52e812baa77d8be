"""The size of the text in the writer's view, which the user can change."""

from PySide6.QtWidgets import QApplication, QWidget

from ...shell.state.preferences import Preferences

_USUAL_STEPS = 3  # Larger than the system's font, as this text is read at length.
_FEWEST_STEPS, _MOST_STEPS = -2, 9
_STEP = 1.12


class TextSize:
    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences
        self._widgets: dict[QWidget, int] = {}  # With the steps that each is below the page.

    def govern(self, widget: QWidget, steps: int = 0) -> None:
        self._widgets[widget] = steps
        self.change(0)

    def change(self, steps: int) -> None:
        self._set(self._preferences.get("text size", _USUAL_STEPS) + steps)

    def reset(self) -> None:
        self._set(_USUAL_STEPS)

    def _set(self, steps: int) -> None:
        steps = min(max(steps, _FEWEST_STEPS), _MOST_STEPS)
        self._preferences.set("text size", steps)
        for widget, own in self._widgets.items():
            points = QApplication.font().pointSizeF() * _STEP ** max(steps + own, min(steps, 1))
            # Under a style sheet, Qt forgets a font that was given with setFont.
            widget.setStyleSheet(f"QFrame {{ font-size: {points:.1f}pt; }}")
