"""The corpus at a glance: its size, keywords, terms, documents and themes."""

from collections.abc import Callable, Sequence
from functools import partial
from html import escape
from typing import Any

from PySide6.QtCore import QEvent, Qt, QUrl
from PySide6.QtWidgets import QSplitter, QTextBrowser

from .... import Atlas, AtlasTheme
from ...base.tables import Row, TableModel, percentage
from ...base.tasks import Channel, Pace
from ...base.wording import tooltip
from ...shell.state.session import Session
from ...widgets.controls import named
from ...widgets.item_views import TableView
from ...widgets.theme import theme
from ..models.glance import GlanceParagraph, Mention, about_documents, size_of, telling_words
from ..models.sides import ratio_cell
from ..models.survey import Survey
from .survey_pane import MAKING, SurveyPane

_WORDS_IN_TIP = 25
_UNBROKEN = 22  # characters
_WAITING = [GlanceParagraph("Keywords", [Mention("Counting…")])]


class GlancePage(QTextBrowser):
    """`follow` is given the target of a link."""

    def __init__(self, follow: Callable[[Any], object]) -> None:
        super().__init__(openLinks=False)
        self.setObjectName("flat")
        self.document().setDocumentMargin(8)
        self.paragraphs: Sequence[GlanceParagraph] = ()
        self._targets: list[object] = []
        self._follow = follow
        self.anchorClicked.connect(self._follow_link)

    def _follow_link(self, link: QUrl) -> None:
        self._follow(self._targets[int(link.toString())])

    def write(self, paragraphs: Sequence[GlanceParagraph]) -> None:
        self.paragraphs, self._targets, scrolled = paragraphs, [], self.verticalScrollBar().value()
        self.setHtml("".join(self._paragraph(each) for each in paragraphs if each.mentions))
        self.verticalScrollBar().setValue(scrolled)

    def _paragraph(self, paragraph: GlanceParagraph) -> str:
        title = f"<b>{escape(paragraph.title)}</b> {_muted(paragraph.note)}"
        joint = "<br>" if paragraph.note else " "
        mentions = ", ".join(map(self._mention, paragraph.mentions))
        return (
            f'<p style="margin: 0 0 6px 0">{(title + joint) * bool(paragraph.title)}{mentions}</p>'
        )

    def _mention(self, mention: Mention) -> str:
        text = escape(mention.text)
        text = text.replace(" ", "&nbsp;") if len(mention.text) <= _UNBROKEN else text
        if mention.target is not None:
            style = f"color: {theme().accent}; text-decoration: none"
            text = f'<a href="{len(self._targets)}" style="{style}">{text}</a>'
            self._targets.append(mention.target)
        return f"{text}&nbsp;{_muted(f'({mention.figure})')}" if mention.figure else text

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange and vars(self).get("paragraphs"):
            self.write(self.paragraphs)


def _muted(text: str) -> str:
    return f'<span style="color: {theme().muted}">{escape(text)}</span>'


class GlancePane(SurveyPane):
    identifier, title = "glance", "At a glance"

    def __init__(self, session: Session, survey: Survey, follow: Callable[[Any], object]) -> None:
        super().__init__(session, survey)
        self.page = named(GlancePage(follow), "The corpus at a glance")
        self._parts: dict[str, Sequence[GlanceParagraph]] = {}
        self._channels = {
            part: Channel(session.runner, partial(self._admit, part), Pace.PATIENT)
            for part in ("words", "documents")
        }
        self._described: object = None  # What the page was last written from.
        self._ratios: Sequence[float] = ()
        self._uses = 1
        self.model = TableModel(("Theme", "Share"), self._row, self._tip, self)
        self.themes = TableView(session, "Themes", self.model, (0, 8))
        self.themes.picked.connect(survey.pick_theme)
        self.themes.chosen.connect(lambda _: survey.region_wanted.emit())
        body = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        body.addWidget(self.page)
        body.addWidget(self.themes)
        body.setSizes([560, 440])
        self.set_body(body, self.themes)
        self.watch(survey.coloring_changed)
        session.metadata_changed.connect(self._describe_again)
        survey.region_changed.connect(self._select_theme)

    def _describe_again(self) -> None:
        self._described = None
        self.invalidate()

    def refresh(self) -> None:
        survey, part = self.survey, self.session.part
        survey.need()
        self.reveal()
        if self._described != (part, survey.sides):
            self._described = part, survey.sides
            self._describe()
        self.themes.empty_text = survey.problem or MAKING
        self.model.set_rows(())
        if atlas := survey.atlas:
            find = partial(survey.sides.theme_ratios, atlas) if survey.sides else list
            self.ask(find, partial(self._list_themes, atlas))

    def _describe(self) -> None:
        part, sides = self.session.part, self.survey.sides
        self._parts = {"size": [GlanceParagraph("", [Mention(size_of(part))])], "words": _WAITING}
        self._write("documents", ())
        for name, work in (
            ("words", partial(telling_words, part, sides)),
            ("documents", partial(about_documents, part, sides is not None)),
        ):
            self._channels[name].ask(work, partial(self._write, name))

    def _write(self, part: str, paragraphs: Sequence[GlanceParagraph]) -> None:
        self._parts[part] = paragraphs
        self.page.write([each for part in self._parts.values() for each in part])

    def _admit(self, part: str, problem: str) -> None:
        self._write(part, [GlanceParagraph("", [Mention(problem)])])

    def _list_themes(self, atlas: Atlas, ratios: Sequence[float]) -> None:
        self._ratios, self._uses = ratios, sum(each.count for each in atlas.themes)
        themes = [*atlas.themes]
        if ratios:
            themes.sort(key=lambda each: min(ratios[each.id], 1 / ratios[each.id]))
        self.model.set_rows(themes, ("Theme", "More in" if ratios else "Share"))
        self._select_theme()

    def _row(self, each: AtlasTheme) -> Row:
        if self._ratios:
            return each.label, ratio_cell(self._ratios[each.id])
        return each.label, percentage(each.count / self._uses)

    def _tip(self, each: AtlasTheme) -> str:
        return tooltip(", ".join(each.words[:_WORDS_IN_TIP]))

    def _select_theme(self) -> None:
        region, rows = self.survey.region, self.model.rows
        if region and region.theme in rows:
            self.themes.setCurrentIndex(self.model.index(rows.index(region.theme), 0))
        else:
            self.themes.clearSelection()
