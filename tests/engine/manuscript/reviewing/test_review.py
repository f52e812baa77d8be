import gc
import random
import textwrap
import weakref

import pytest

from thesaurus_gui import OVERUSED_ADVERBS, Thesaurus, ThesaurusError
from thesaurus_gui.engine.manuscript.reviewing import pieces, reader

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
    monkeypatch.setattr(pieces, "LONGEST_PIECE", 400)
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


def chapters(line_end):
    """About 200,000 characters, in paragraphs that all differ."""
    draw, words = random.Random(0), (PLAIN[:45] + RARE).lower().replace(".", "").split()

    def paragraph():
        sentences = (" ".join(draw.choices(words, k=9)).capitalize() + "." for _ in range(6))
        return " ".join(sentences)

    paragraphs = [paragraph() for _ in range(700)]
    return line_end.join(map(textwrap.fill, paragraphs) if line_end == "\n\n" else paragraphs)


@pytest.mark.parametrize("line_end", ["\n", "\n\n", "\r\n", " "])
def test_an_edit_has_one_piece_read_again(reference, monkeypatch, line_end):
    text, read = chapters(line_end), []
    reference.review(text)
    original = reader.Pasted
    monkeypatch.setattr(
        reader,
        "Pasted",
        lambda model, piece, **k: read.append(piece) or original(model, piece, **k),
    )
    counts = []
    for at in range(1_000, len(text) - 5_000, 20_000):
        at = text.index(" lamp ", at)
        text = f"{text[:at]} very{text[at:]}"
        read.clear()
        found = reference.review(text)
        counts.append(len(read))
        assert sum(map(len, read)) < len(text) / 2
    assert max(counts) <= 2 and counts.count(1) >= len(counts) - 1
    assert found == Thesaurus.open(reference.path).review(text)


@pytest.mark.parametrize("text", ["a" * 120_000, "a " * 60_000, "\n" * 120_000, "Go on. " * 20_000])
@pytest.mark.parametrize("wrapped", [False, True])
def test_pieces_make_the_whole_and_are_never_too_long(text, wrapped):
    found = pieces.pieces_of(text, wrapped)
    assert "".join(piece for _, piece in found) == text
    assert all(text.startswith(piece, at) and len(piece) <= 50_000 for at, piece in found)


@pytest.mark.parametrize("text", ["", " \n", "...", "42", "the", "\ud800", "`code`"])
def test_a_text_without_words_has_no_habits(general, text):
    found = general.review(text, ignore=["", "?", "a deep breath"])
    assert (found.overused, found.repeated, found.phrases) == ((), (), ())


def test_a_name_that_the_tagger_takes_for_a_verb_is_no_habit(general):
    text = "I met Cumming and Gowing. We heard Gowing laugh, and saw Gowing leave. So did Gowing."
    assert not general.review(text).repeated
