import gc
import weakref

import pytest

from thesaurus_gui import OVERUSED_ADVERBS, Thesaurus, ThesaurusError
from thesaurus_gui.engine.manuscript import review

PLAIN = "The man opened the door and saw a long road. " * 400
RARE = "A strange bird sang. It just gave up. The small lamp gleamed. "


@pytest.fixture
def reference(build):
    return build(PLAIN + RARE * 2, keep=OVERUSED_ADVERBS)


def marked(text, habits):
    return {each.word.word: [text[start:end] for start, end in each.places] for each in habits}


def test_overused_words_come_with_every_place(reference):
    text = "🙂 " + (PLAIN[:450] + "Mr Small just gave up. Strange birds sang to Zorbin. ") * 5
    found = reference.review(text)
    assert marked(text, found.overused) == {
        "just": ["just"] * 5,
        "give up": ["gave up"] * 5,
        "strange": ["Strange"] * 5,
        "bird": ["birds"] * 5,
        "sing": ["sang"] * 5,
    }
    assert (found.uses["door"], found.words) == (50, 550)


def test_a_rare_word_is_repeated_sooner_than_a_common_one(reference):
    text = f"The lamp gleamed. The man saw the door. The man had two lamps. {PLAIN[:900]}A lamp."
    assert marked(text, reference.review(text).repeated) == {"lamp": ["lamp", "lamps"]}


def test_a_long_text_gives_the_same_in_pieces(reference, monkeypatch):
    text = "\n\n".join([PLAIN[:90] + RARE] * 12)
    whole = reference.review(text)
    monkeypatch.setattr(review, "LONGEST_PASTE", 400)
    assert reference.review(text) == whole
    assert whole.overused


def test_a_text_past_the_limit_is_refused(reference):
    with pytest.raises(ThesaurusError, match="limit of 5,000,000"):
        reference.review("a " * 2_500_001)


def test_a_manuscript_thesaurus_overuses_adverbs_on_its_stop_list(reference, build):
    manuscript = build(PLAIN[:900] + "The man just opened the door. " * 9)
    assert [each.word.key for each in manuscript.overused(reference)] == ["just/r"]


def test_a_review_does_not_keep_its_thesaurus_in_memory(reference):
    other = Thesaurus.open(reference.path)
    other.review(RARE)
    parts = weakref.WeakSet([other._model, other._model.lexicon])
    del other
    gc.collect()
    assert not parts


@pytest.mark.parametrize(
    "markup",
    [
        "```python\nlamp = lamp\n```",
        "`lamp` `lamp`",
        "<!-- lamp\nlamp --> %% lamp lamp %%",
        '<span class="lamp lamp"></span>',
        "![](lamp/lamp.jpg) [](lamp.html) https://example.org/lamp",
        "> [!lamp]\n> [!lamp] [^lamp]",
        "INT. LAMP ROOM - DAY\n\nEXT. LAMP ROOM - DAY",
    ],
)
def test_markup_is_not_reviewed(reference, markup):
    text = f"---\ntags: bird bird\n---\n{markup}\n\nA *bird* sang to a [bird](x) <in the road>."
    found = reference.review(text)
    assert marked(text, found.repeated) == {"bird": ["bird", "bird"]}
    assert ("lamp" in found.uses, found.uses["road"]) == (False, 1)
