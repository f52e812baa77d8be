import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from thesaurus_gui.engine.manuscript.reviewing.markup import only_prose

SCENE = "INT. BARN - DAY\n\n"
# In each, the words of the prose are "bird" and "sang", and no other word is.
MARKED_UP = [
    "---\ntitle: Lamp\n\ntags:\n  - lamp\n---\nbird sang",
    "\ufeff---\n# lamp\nlamp: lamp\n...\nbird sang",
    '+++\ntitle = "Lamp"\n+++\nbird sang',
    "bird\n```{r lamp, echo=FALSE}\nlamp\n\nThe lamp is lit.\n```\nsang",
    "bird\n````md\n```\nlamp\n```\nlamp\n````\nsang",
    "bird\n~~~\nlamp lamp\n~~~\nsang",
    "bird\n~~~ python\nlamp\n~~~~\nsang",
    "1. bird\n\n    ```sh\n    lamp\n    ```\n2. sang",
    "- ```\n  lamp\n  ```\n> ```\n> lamp\n> ```\nbird sang",
    "bird sang\n```python\nlamp = 1\n\nlamp lamp",
    "```python\nlamp = 1\n\nlamp(lamp)\n\nbird sang.",
    "bird\n```\n" + "lamp lamp\n" * 5_000 + "```\nsang",
    "bird\n\n    def lamp(wick):\n        light = wick\n\n        return light\n\nsang",
    "bird\n\n\tpip install lamp\n\nsang",
    "bird `lamp['wick']` ``lamp ` wick`` `lamp\nwick` `'lamp'` sang",
    "bird `" + "lamp " * 100 + "lamp` sang",
    '[bird](lamp_(wick).md "The lamp") ![sang](<my lamp.png>) [](my lamp.png)',
    "[bird][lamp] [sang][]\n\n[lamp]: https://lamp.org 'The lamp'\n[wick]: wicks/lamp",
    "[[lamps/wick|bird]] ![[lamp.png]] sang[^lamp] [@lamp, p. 3] @wick #lamp :lamp:",
    "<script>\nlamp(wick < 2)\n</script><STYLE media=all>lamp {}</STYLE>bird sang",
    "<script>bird <style>sang",
    "<pre><code>lamp</code></pre> <kbd>Lamp</kbd> bird sang",
    "<!DOCTYPE html><DIV\n  class='lamp'\n  hidden data-wick=\"a > b\">bird<br/>sang</DIV>",
    "<details open><my-lamp wick={lit} />bird&nbsp;sang&#8217;</details>",
    "<!-- " + "lamp\n\n" * 1_000 + "--> bird /* lamp */ sang",
    "bird $\\alpha_{lamp}$ $x$ $$\nlamp = wick\n$$ \\(lamp^2\\) \\[ \\sum lamp \\] sang",
    "| bird | sang |\n|:--|--:|\n| `lamp` | $x$ |",
    "# bird {#lamp .wick}\n::: lamp\n!!! note\nsang{: .lamp} {{ lamp }} {% if lamp %}{width=50%}",
    "import Lamp from './lamp'\n\n**bird** _sang_",
    "\\documentclass{lamp}\n\\title{Lamp}\n\\begin{document}\nbird % lamp\nsang\\end{document}",
    "\\section*{bird}\\label{lamp} \\citep[see][]{lamp} \\href{lamp}{\\emph{sang}}~\\ref{wick}",
    "bird\\begin{align*}lamp\\end{align*} \\verb|lamp| \\begin{tabular}{lcr}sang\\end{tabular}",
    "\\includegraphics[width=\\textwidth]{lamp} \\textcolor{red}{bird} \\noindent sang",
    "bird lamp.wick@lamp.org, <lamp@wick.com> www.lamp.io ftp://lamp/wick (lamp.com/wick) sang",
    "bird /usr/lamp/wick ~/lamp ../lamp C:\\Lamp\\wick lamps/wick.txt lamp.jpg lamp_wick sang",
    "int. lamp room - day\n\nbird\n\nExt. Lamp Yard - Night #2#\n\nsang",
    "I/E LAMP ROOM\nbird\nINT./EXT. LAMP - DAY\n12 EXT. LAMP - DAY\nsang",
    "bird\n\n.LAMP ROOM\n\nsang\n\nEST. LAMP ROOM - DAY",
    SCENE + "LAMP MAN (V.O.) (cont'd)\nbird\n\n@McLamp ^\nsang\n\nLAMP MAN ^\n\nÉMILE\n",
    SCENE + "bird\n\nSMASH CUT TO:\n\n> Burn to white.\n\n> sang <\n\nFADE OUT.",
    "Title:\n    The Lamp\nDraft date: May\nRevision: blue\n\nFADE IN:\n\n" + SCENE + "bird sang",
    SCENE + "# Act one\n= The lamp is lit.\n\nbird[[lamp\nwick]]/* lamp\n\nwick */sang",
    "LAMP MAN\nbird\n\nLAMP MAN\nsang\n\nLAMP MAN (O.S.)\n...",
]
PROSE = [
    "One.\n\n    The lamp was lit; the room was warm.\n\n\tShe left--and came back.\n\n    Yes",
    "He wrote:\n\n    The lamp is lit,\n    The night is long;\n    (And so am I)\n\nThat was all.",
    "One.\n\n    We fit f(x) to the data, and found that p = 0.05 in all of the trials.",
    "The end of one.\n\n~~~\n\nA second scene.\n\n~~~\n\nA third.",
    "The end of one.\n~~~\nA second scene.\n~~~\nA third.",
    "---\nShe said: no.\n\nIt was late.\n\n---\nThen she left.",
    "It cost $5 or $6, and US$ 7 at most. She paid $$$ for it and he paid $$ for his.",
    "A rise of 5% and then of 10 % in sales.",
    "He said `good day' and `good night' to them.",
    "If a < b and c > d, then <an aside in brackets> follows; R&D; and so on.",
    "He and/or she, his/her/their hat, 3 km/h, e.g. this, i.e. that, at 3 p.m. It ended.Then more.",
    "[Anna]: Hello there\n[Ben]: Goodbye",
    "She wrote \\[sic and so on\\] there. An open <!-- comment, and /* another, and $$ too.",
    "Est. 1990, the firm grew.\n\nEst. 1990\n\nInterior walls fell.\n\n...and on\n\nEst il venu?",
    "Call the desk on\next. 12 and ask\n\nInt. J. Cancer has the figures.\n\nThanks",
    "THE LAMP\nIt was lit.\n\nTHE WICK\nIt was dry.\n\n# A heading\n\n> A quotation\n\n[[A page]]",
    "Title: The lamp\nAbstract: It was lit.",
    "Die Lehrer*innen und Schüler:innen kamen.",
]


def words(text):
    return [(each.start(), each[0]) for each in re.finditer(r"[^\W\d_]+", text)]


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("text", MARKED_UP, ids=lambda text: text[:30])
def test_markup_is_blanked(text, line_end):
    text = text.replace("\n", line_end)
    assert words(only_prose(text)) == [each for each in words(text) if each[1] in ("bird", "sang")]


@pytest.mark.parametrize("text", PROSE, ids=lambda text: text[:30])
def test_prose_loses_nothing(text):
    assert words(only_prose(text)) == words(text)


def test_a_screenplay_keeps_its_action_and_speech():
    text = SCENE + "A door opens. BANG!\n\nNORA\n(quietly)\nGET OUT!\n\n!SHE WAITS."
    kept = [word for _, word in words(only_prose(text))]
    assert " ".join(kept) == "A door opens BANG quietly GET OUT SHE WAITS"


MARKS = sorted({mark for text in MARKED_UP for mark in re.findall(r"\w+|\W{1,3}", text)})


@given(st.lists(st.sampled_from(MARKS), max_size=40).map("".join))
def test_what_is_left_keeps_its_offset(text):
    prose = only_prose(text)
    assert all(new in (old, " ", "|", "\n") for old, new in zip(text, prose, strict=True))
