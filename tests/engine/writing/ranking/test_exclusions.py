import pytest

from tests.helpers import KITCHEN


def all_offered(thesaurus, sentence, reference=None):
    found = thesaurus.suggest(sentence, k=0, reference=reference).replacements
    assert found
    return {each.word.word for each in found}


@pytest.mark.parametrize("reference", ["wordnet", "none"])
@pytest.mark.parametrize(
    ("sentence", "barred"),
    [
        ("A [cold] wind blew.", {"hot", "warm", "scorching"}),
        ("It is a [big] house.", {"little", "small", "tiny"}),
        ("Prices [rose] fast.", {"fall", "drop", "decline"}),
        ("She smiled [happily].", {"sadly", "unhappily", "gloomily"}),
        ("He [often] calls.", {"rarely", "seldom", "never"}),
        ("She is a kind [woman].", {"man", "bitch", "whore", "slut"}),
        ("That is [nonsense].", {"bullshit", "crap", "shit"}),
        ("He is a [stupid] man.", {"retarded", "clever", "intelligent"}),
        ("The [colour] is nice.", {"color"}),
        ("They [gave up] the plan.", {"give"}),
        ("He left [quickly].", {"quick", "slowly"}),
        ("It is the [biggest] one.", {"larger", "bigger"}),
    ],
)
def test_what_is_never_offered(general, sentence, barred, reference):
    assert not barred & all_offered(general, sentence, reference)


def test_a_negating_affix_on_a_synonym(general):
    assert "invaluable" in all_offered(general, "It was [valuable] help.")


def test_no_slur_comes_from_a_corpus_or_a_file(build, tmp_path):
    thesaurus = build(" ".join(f"We met the {n}." for n in ("man", "wop", "cook")) * 3)
    (path := tmp_path / "th.dat").write_text(
        "UTF-8\nman|1\n(noun)|fellow|asshole|geezer (vulgar)\n"
    )
    assert all_offered(thesaurus, "We met the [man].", path) == {"fellow", "cook"}


def test_an_obscenity_can_be_looked_up(general):
    words = {choice.word.word for group in general.choices("shit") for choice in group.choices}
    assert "defecate" in words and not {"crap", "bullshit", "turd"} & words


def test_known_opposites_name_their_sources(general, build):
    sources = {each.word.word: each.sources for each in general.known_opposites("cold/a")}
    assert sources["hot"] == ("corpus", "wordnet") and "wordnet" in sources["warm"]
    assert not {"chilly", "near"} & sources.keys()
    alone = general.known_opposites("cold/a", "none")
    assert [each.word for each in alone] == general.opposites("cold/a")
    first = build(KITCHEN).known_opposites("generous")[0]
    assert (first.word.word, first.word.count, first.sources) == ("stingy", 0, ("wordnet",))
