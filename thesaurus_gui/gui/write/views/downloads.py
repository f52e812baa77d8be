"""The foot of the writer's list: the offer of a download, or one line on what would be better."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QWidget

from .... import MODELS_DOWNLOAD_MB
from ...shell.state.session import Session
from ...widgets.boxes import holding, row, stack
from ...widgets.controls import ElidedLabel, button, label
from ...widgets.files import ask_for_folder
from ..models.downloads import Downloads, Lack

_DEFINITIONS_MB = 11


def _offer(lack: Lack, is_damaged: bool) -> str:
    size = MODELS_DOWNLOAD_MB * lack.models + _DEFINITIONS_MB * lack.definitions
    gains = [
        "Two sentence models would find words in the sense that you mean." * lack.models,
        "WordNet's definitions would explain each sense." * lack.definitions,
    ]
    if is_damaged:
        gains[0], amount = "Meanwhile the lists do without the models.", f"up to {size} MB"
    else:
        amount = f"{size} MB"
    terms = f"The download ({amount}) goes online once, and your text is never sent."
    return " ".join([*filter(None, gains), terms])


def _remark(downloads: Downloads, has_reference: bool) -> str:
    if downloads.is_busy:
        return "Installing. You can keep working meanwhile."
    if not downloads.is_english:
        advice = "" if has_reference else " A MyThes file, under Sources, would add words."
        return f"The sentence models read only English.{advice}"
    if downloads.is_damaged:
        return "The sentence models are damaged, so the lists do without them."
    if downloads.lack.models:
        return "With the sentence models, the words would fit your sentence better."
    if downloads.lack.definitions:
        return "With WordNet's definitions, each sense would be explained."
    return "Installed. Click a word in your text to try it." * downloads.has_just_ended


class DownloadsBar(QWidget):
    """It stands below the list, so that no row moves when it changes."""

    def __init__(self, session: Session, downloads: Downloads) -> None:
        super().__init__()
        self._session, self._downloads = session, downloads
        self.text, self.remark = label(), ElidedLabel("", "muted")
        self.text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        title = "Choose a folder that has the sentence models"
        self.download = button("Download", downloads.download)
        self.folder = button(
            "From a folder…",
            partial(ask_for_folder, self, title, downloads.copy_from),
            "Copies the models from a disk, and does not go online",
        )
        self.decline = button(
            "No, thanks", downloads.decline, "You can still get them under Sources"
        )
        self.offer = QFrame()
        self.offer.setObjectName("notice")
        answers = row(None, self.download, self.folder, self.decline, gap=0)
        self.offer.setLayout(row(stack(self.text, answers, gap=2), margins=(10, 6, 4, 3)))
        self.link = button("Get them…", downloads.offer)
        self.link.setObjectName("link")
        line = row(self.remark, self.link, None, margins=(10, 0, 4, 2), gap=2)
        line.addStrut(self.link.sizeHint().height())
        self.line = holding(line)
        self.setLayout(stack(self.offer, self.line, gap=0))
        downloads.changed.connect(self._show)
        self._show()

    def _show(self) -> None:
        downloads = self._downloads
        lack, problem = downloads.lack, downloads.problem
        can_get = any(lack) and not downloads.is_busy
        is_offered = can_get and downloads.is_offered
        self.text.setText(f"{problem}\n{_offer(lack, downloads.is_damaged)}".strip())
        is_again = downloads.is_damaged or downloads.has_tried
        self.download.setText("Download again" if is_again else "Download")
        self.folder.setVisible(lack.models)
        self.offer.setProperty("problem", bool(problem))
        self.style().polish(self.offer)
        self.remark.setText(_remark(downloads, bool(self._session.reference)))
        self.link.setVisible(can_get)
        self.offer.setVisible(is_offered)
        self.line.setVisible(not is_offered and bool(self.remark.text()))
