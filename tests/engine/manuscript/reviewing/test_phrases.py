import random
import re
import textwrap

import pytest

BREATHS = (
    "She took a deep breath before the mirror. The kettle was cold. Tom takes a deep breath, and "
    "coughs. Nobody answered. Taking a deep breath, I knocked. We took a *deep* breath at dawn."
)
PARAGRAPH = (
    "The harbour lay under a thin grey fog. Anna counted the fishing boats twice, and found that "
    "one was missing. Nobody on the quay would meet her eye. She walked to the lighthouse; its "
    "keeper was mending a torn net."
)
NOUNS = ["kettle", "mirror", "garden", "pencil", "bridge", "ladder", "carpet", "engine", "basket"]
VERBS = ["painted", "dropped", "cleaned", "carried", "borrowed", "repaired", "measured", "lifted"]


def phrases(thesaurus, text, **options):
    return {each.text: each.count for each in thesaurus.review(text, **options).phrases}


def test_a_phrase_is_matched_by_lemma_and_shown_in_its_commonest_wording(general):
    [habit] = general.review(BREATHS).phrases
    assert (habit.text, habit.word.pos, habit.word.count) == ("took a deep breath", "x", 4)
    assert [BREATHS[start:end] for start, end in habit.places] == [
        "took a deep breath",
        "takes a deep breath",
        "Taking a deep breath",
        "took a *deep* breath",
    ]


def test_pronouns_stand_for_each_other(general):
    text = "He shook his head. Anna shook her head again. It was late, so I shook my head sadly."
    assert phrases(general, text) == {"shook his head": 3}


def test_a_longer_phrase_does_not_take_the_place_of_a_commoner_one(general):
    text = "He took a deep breath and climbed the ladder. So I took a deep breath and climbed the "
    assert phrases(general, f"{text}ladder too. {BREATHS}")["took a deep breath"] == 6


@pytest.mark.parametrize(
    "text",
    [
        "It was one of the cats. One of the dogs ran. We sold one of the hens.",
        "He sat in front of the fire. In front of the inn was a well. Wait in front of the shop.",
        "I don't know. Well, I don't know why. I don't know her. But I don't know how.",
        "It rained last night. Last night we ate. He left last night. Who rang last night?",
        "We met Harriet Vane. Then Harriet Vane left. It suited Harriet Vane. Ask Harriet Vane.",
        "It was deep. Breath failed. How deep. Breath came. So deep! Breath went.",
        "Too deep\nBreath failed\nHow deep\nBreath came\nSo deep\nBreath went",
        "A deep `x` breath. One deep $y$ breath. No deep `z` breath.",
        "The interest rate rose. An interest rate is a price. Cut the interest rate.",
    ],
)
def test_what_is_no_phrase(general, text):
    assert phrases(general, text) == {}


def test_a_phrase_runs_over_the_end_of_a_wrapped_line(general):
    for width in range(20, 60, 7):
        assert phrases(general, textwrap.fill(BREATHS, width)) == {"took a deep breath": 4}


def test_an_abstract_needs_only_two_uses(general):
    text = (
        "Soil plays an important role in farming. It is important to note that rain is scarce. "
        "Shade also plays an important role. It is important to note how few trees remain."
    )
    assert phrases(general, text) == {"plays an important role": 2, "it is important to note": 2}


@pytest.mark.parametrize("copy", [PARAGRAPH, PARAGRAPH.replace("would meet", "dared to meet")])
@pytest.mark.parametrize("line_end", ["\n", "\n\n"])
def test_a_pasted_paragraph_is_one_finding(general, copy, line_end):
    found = general.review(line_end.join([PARAGRAPH, copy, BREATHS]))
    assert {each.text: each.count for each in found.phrases} == {
        "the harbour lay under a thin grey fog": 2,
        "took a deep breath": 4,
    }
    assert {each.text for each in found.repeated} == {"take", "deep", "breath"}


def test_a_pasted_chapter_is_one_finding_though_its_short_sentences_recur(general):
    speeches = [
        f"Yes. No. Why? Well. The {noun} was {verb} at dawn."
        for noun, verb in zip(NOUNS, VERBS, strict=False)
    ]
    chapter = "\n".join(speeches)
    assert phrases(general, f"{chapter}\n{chapter}") == {"the kettle was painted at dawn": 2}


def test_a_copied_sentence_does_not_come_back_as_its_parts(general):
    text = f"{PARAGRAPH}\n{PARAGRAPH}\nWe woke. The harbour lay under a thin grey fog. We slept."
    assert phrases(general, text) == {"the harbour lay under a thin grey fog": 3}


def test_a_sentence_that_is_said_again_and_again_has_all_its_places(general):
    assert phrases(general, "She took a deep breath. " * 500) == {"took a deep breath": 500}
    assert [*phrases(general, f"{PARAGRAPH}\n" * 7).values()] == [7]


@pytest.mark.parametrize("seed", range(5))
def test_a_planted_phrase_is_found_at_just_its_places(general, seed):
    draw = random.Random(seed)
    sentences = [f"The {draw.choice(NOUNS)} was {draw.choice(VERBS)} by {n}." for n in range(400)]
    for at in draw.sample(range(400), draw.randint(3, 9)):
        verb, whose = draw.choice(["raised", "raises"]), draw.choice(["his", "her"])
        sentences[at] = f"At {at} she {verb} {whose} thin eyebrows {at} times."
    text = "".join(each + draw.choice([" ", "\n", "\n\n"]) for each in sentences)
    planted = tuple(each.span() for each in re.finditer(r"raise\w \w+ thin eyebrows", text))
    assert [h.places for h in general.review(text).phrases if "eyebrow" in h.text] == [planted]


@pytest.mark.parametrize(
    "typed", ["took a deep breath", "TAKES  a deep breath.", "take a deep breath", "deep breaths"]
)
def test_an_ignored_phrase_leaves_no_parts(general, typed):
    found = general.review(BREATHS, ignore=[typed])
    assert not found.phrases
    assert not {"deep", "breath"} & {each.text for each in (*found.overused, *found.repeated)}
    assert found.uses["breath"] == 4


def test_ignoring_one_finding_leaves_the_others(general):
    text = f"{PARAGRAPH}\n{PARAGRAPH}\n{BREATHS} He shook his head. Anna shook her head at me."
    whole = phrases(general, text)
    assert len(whole) == 3
    for typed in whole:
        assert phrases(general, text, ignore=[typed]).keys() == whole.keys() - {typed}


@pytest.mark.parametrize(
    ("typed", "gone"),
    [
        ("gleam", "gleam"),
        (" Gleamed ", "gleam"),
        ("gleaming", "gleam"),
        ("gave up", "give up"),
        ("give up", "give up"),
        ("wolves", "wolf"),
        ("feeling", "feeling"),
        ("felt", "feel"),
    ],
)
def test_an_ignored_word_is_in_no_list(general, typed, gone):
    text = (
        "It gleamed, and the wolf gave up. A feeling came. I felt it gleam. The wolves give up. "
        "We feel no such feeling."
    )
    listed = {"gleam", "give up", "wolf", "feeling", "feel"}
    assert {each.text for each in general.review(text).repeated} == listed
    assert {each.text for each in general.review(text, ignore=[typed]).repeated} == listed - {gone}


def test_german_phrases_keep_their_capitals(build):
    text = "Er hob seine schmale Hand. Es war spät. Sie hebt ihre schmale Hand. Ich hob meine "
    text += "schmale Hand."
    german = build(
        "Der Hund schläft im Garten, und die Katze sitzt am Fenster. " * 50, language="de"
    )
    assert phrases(german, text) == {"hob seine schmale Hand": 3}
    assert phrases(german, text, ignore=["hob seine schmale Hand"]) == {}


def test_a_thesaurus_without_tags_finds_phrases_and_leaves_out_names(build):
    plain = build(PARAGRAPH, analyzer="plain")
    text = f"{BREATHS} We met Harriet Vane. Then Harriet Vane left. It suited Harriet Vane."
    assert phrases(plain, text) == {"took a deep breath": 4}
