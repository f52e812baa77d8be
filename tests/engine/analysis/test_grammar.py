import re
import tracemalloc
from itertools import combinations, islice, product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.treebank import pattern_links
from tests.helpers import row
from thesaurus_gui import ThesaurusError
from thesaurus_gui.engine.analysis.grammar import Grammar
from thesaurus_gui.engine.language.language import english
from thesaurus_gui.engine.language.tags import TAG_IDS


def links(sentence):
    words = sentence.split()
    return {f"{words[a]} {relation} {words[b]}" for a, b, relation in pattern_links(words)}


@pytest.mark.parametrize(
    ("sentence", "wanted", "unwanted"),
    [
        ("Prices rose .", ["Prices subject-of rose"], []),
        (
            "The price of copper has not risen .",
            ["price subject-of risen", "copper prep-object-of:of price"],
            ["copper subject-of risen"],
        ),
        (
            "The firm will be selling its mines .",
            ["firm subject-of selling", "mines object-of selling"],
            [],
        ),
        (
            "The ham was cooked by the chef .",
            ["ham object-of cooked", "chef subject-of cooked"],
            ["ham subject-of cooked"],
        ),
        (
            "The ham has been slowly cooked .",
            ["ham object-of cooked", "slowly adverb-of cooked"],
            ["ham subject-of cooked"],
        ),
        (
            "We met the chef who cooked the ham .",
            ["chef subject-of cooked", "chef object-of met"],
            [],
        ),
        ("We ate the ham that was cooked .", ["ham object-of cooked"], []),
        ("The chef , who lives here , cooked it .", ["chef subject-of cooked"], []),
        (
            "They sell coffee , tea and sugar .",
            [
                "coffee object-of sell",
                "tea object-of sell",
                "sugar object-of sell",
                "tea and-or sugar",
            ],
            [],
        ),
        ("The cats and the dogs slept .", ["cats subject-of slept", "dogs subject-of slept"], []),
        ("He said the prices fell .", ["prices subject-of fell"], ["prices object-of said"]),
        (
            "It stopped the big coffee shipment .",
            ["coffee modifier-of shipment", "big adjective-of shipment"],
            ["coffee object-of stopped"],
        ),
        (
            "She wants to sleep in the garden .",
            ["sleep infinitive-of wants", "garden verb-prep-object-of:in sleep"],
            [],
        ),
        ("Prices rose in May and fell in June .", ["Prices subject-of fell"], []),
        ("The cars that you sold broke down .", ["cars subject-of broke"], []),
        ("We need a firm making the parts .", ["firm subject-of making"], []),
        ("We sell fruit including the pear .", [], ["fruit subject-of including"]),
        ('" No , " said Mary .', ["Mary subject-of said"], []),
        ("Do prices rise ?", ["prices subject-of rise"], []),
        ("She gave him a book .", ["book object-of gave"], []),
        ("Prices , however , rose .", ["however adverb-of rose", "Prices subject-of rose"], []),
        (
            "President Jane Austin visited Oxford University .",
            ["Austin subject-of visited", "Oxford modifier-of University"],
            ["Jane modifier-of Austin", "President modifier-of Jane"],
        ),
        ("The soup was very hot .", ["hot predicate-of soup"], []),
        ("They gave up the plan .", ["up particle-of gave", "plan object-of gave"], []),
    ],
)
def test_english_relations(sentence, wanted, unwanted):
    found = links(sentence)
    assert set(wanted) <= found
    assert not set(unwanted) & found


# Each piece of a pattern, and the same as a regular expression over one letter per token.
TAG_OF = {"n": "NN", "v": "VB", "j": "JJ"}
SINGLE = st.sampled_from(
    [("NN", "n"), ("VB", "v"), ("!JJ", "[^j]"), ("(JJ | NN)", "[jn]"), ('"v"&VB', "v")]
)
PIECE = st.recursive(
    SINGLE | st.just(("edge", "#")),
    lambda inner: st.one_of(
        st.tuples(inner, st.sampled_from("?*+")).map(
            lambda p: (f"({p[0][0]}){p[1]}", f"(?:{p[0][1]}){p[1]}")
        ),
        st.tuples(inner, inner).map(
            lambda p: (f"({p[0][0]} | {p[1][0]})", f"(?:{p[0][1]}|{p[1][1]})")
        ),
        st.tuples(inner, inner).map(
            lambda p: (f"({p[0][0]} {p[1][0]})", f"(?:{p[0][1]}{p[1][1]})")
        ),
    ),
    max_leaves=3,
) | st.just(("", ""))


@given(
    st.lists(st.tuples(PIECE, SINGLE, PIECE, SINGLE, PIECE), min_size=1, max_size=3),
    st.lists(st.text("nvj", min_size=1, max_size=6), min_size=1, max_size=3),
    st.sampled_from([1, 40]),
)
def test_the_automata_match_what_regular_expressions_do(patterns, sentences, repeats):
    lines = ["{} 1:{} {} 2:{} {}".format(*(piece[0] for piece in each)) for each in patterns]
    grammar = Grammar("\n".join(["[a / b]", *(line for line in lines for _ in range(repeats))]))
    forms = ["", *TAG_OF]
    tags = np.array([0, *(TAG_IDS[tag] for tag in TAG_OF.values())])
    stream = "#" + "#".join(sentences) + "#"
    found = grammar.parse(forms, tags, np.array(["#nvj".index(c) for c in stream], np.int32), 1)

    expected, offset = [], 0
    for text in (f"#{sentence}#" for sentence in sentences):
        for i, j in combinations(range(1, len(text) - 1), 2):
            if any(
                re.search(f"{left[1]}{one[1]}$", text[: i + 1])
                and re.fullmatch(middle[1], text[i + 1 : j])
                and re.match(two[1] + right[1], text[j:])
                for left, one, middle, two, right in patterns
            ):
                expected.append((offset + i, offset + j))
        offset += len(text) - 1
    assert list(zip(found.dependents.tolist(), found.heads.tolist(), strict=True)) == expected


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("# comment\n1:NN 2:VB", "line 2: a pattern stands below a heading"),
        ("[a / b]\n\n1:nuon 2:VB", "line 3: 'nuon' is not a tag"),
        ("[a / b]\n1:NN (JJ 2:VB", "line 2: "),
        ("[a / b]\n1:NN VB", "line 2: a pattern marks its two words"),
        ("[a / b]\n1:NN+ 2:VB", "line 2: '1:' needs something that matches exactly one token"),
        ("[a / b]\n1:NN 2:VB 3:IN", "line 2: '3:' stands between"),
        ("[a]", "line 1: a heading looks like"),
        ("x = " + "(" * 99, "line 1: brackets may nest"),
        ("a = NN NN\n" + "a = a a\n" * 40, "2,000 parts at most"),
        ("[a / b]\nNN" + " (NN | VB)" * 18 + " 1:VB 2:VB", "too intricate"),
        ("a = NN\n" + "a = a?\n" * 1500, "line 152: classes may be built on one another"),
        ("a = NN NN\n" + "a = a a\n" * 8 + "[a / b]\n" + "1:NN a 2:NN\n" * 99, "40,000 parts"),
        ("noun = NN", "no patterns"),
    ],
)
def test_a_mistake_is_reported(text, message):
    with pytest.raises(ThesaurusError, match=re.escape(message)):
        Grammar(text)


@settings(max_examples=30)
@given(st.integers(0, 5000), st.integers(0, 12), st.text('12:3()[]|&!*?"<>=#/ \nNa', max_size=4))
def test_a_damaged_grammar_works_or_gets_a_message(start, length, insertion):
    text = english().grammar
    try:
        grammar = Grammar(text[:start] + insertion + text[start + length :])
    except ThesaurusError as error:
        assert "grammar" in str(error)
    else:
        tags = np.array([0, TAG_IDS["NN"], TAG_IDS["IN"]])
        found = grammar.parse(["", "cat", "of"], tags, np.array([0, 1, 2, 1, 0], np.int32), 1)
        assert {*found.dependents, *found.heads} <= {1, 2, 3}


def test_a_grammar_of_ones_own(build):
    grammar = '[owned-by / owns]\n2:NN "\'s" 1:NN\n[placed / holds]\n1:NN 3:IN DT 2:NN'
    thesaurus = build("The baker's cat on the mat slept.", grammar=grammar)
    assert row(thesaurus, "cat", "grammar") == {("owned-by", "baker"): 1, ("placed:on", "mat"): 1}


def quoted_words(count):
    return [f'"q{"".join(letters)}"' for letters in islice(product("abcdefghij", repeat=5), count)]


def test_memory_grows_with_a_word_list_and_not_with_its_square():
    def peak(count):
        text = f"listed = {' | '.join(quoted_words(count))}\n[a / b]\n1:listed&NN 2:!listed"
        tracemalloc.start()
        try:
            return Grammar(text), tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    (_, small), (grammar, large) = peak(500), peak(4000)
    assert large < min(12 * small, 20e6)
    tags, tokens = np.array([0, *[TAG_IDS["NN"]] * 3]), np.array([0, 1, 2, 3, 0], np.int32)
    found = grammar.parse(["", "qaaaaa", "qadjjj", "qaeaaa"], tags, tokens, 1)
    assert (found.dependents.tolist(), found.heads.tolist()) == ([2], [3])


def test_a_long_list_copied_into_many_classes_is_refused():
    text = f"listed = {' | '.join(quoted_words(4000))}\n" + "other = !listed\n" * 4000
    with pytest.raises(ThesaurusError, match="2,000,000 quoted words at most"):
        Grammar(text)


def test_a_pattern_for_each_of_very_many_words_is_refused():
    text = "[a / b]\n" + "\n".join(f"1:{word} 2:NN" for word in quoted_words(6000))
    with pytest.raises(ThesaurusError, match="5,000 kinds of token"):
        Grammar(text)
