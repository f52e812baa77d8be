from itertools import product
from string import ascii_lowercase

from thesaurus_gui import Thesaurus

GRAMMAR = '[seen-from / sees]\n2:"cat" 3:!edge 1:"dog"\n'
STRAYS = ["zq" + "".join(letters) for letters in product(ascii_lowercase, repeat=3)]


def test_more_prepositions_than_can_be_numbered_lose_no_link(tmp_path):
    """Each half alone has room for its relations."""
    for name, words in (("a", STRAYS[:9000]), ("b", [*STRAYS[9000:], "with", "with"])):
        (tmp_path / f"{name}.txt").write_text("\n\n".join(f"The cat {w} dog." for w in words))
    options = {"grammar": GRAMMAR, "language": "en", "jobs": 1}
    half = Thesaurus.build([tmp_path / "a.txt"], tmp_path / "t", **options)
    assert len(half.sketch("dog", k=1)) == 9000
    assert not any("prepositions" in each for each in half.info().warnings)

    whole = Thesaurus.build([tmp_path / "b.txt"], tmp_path / "t", add=True)
    counts = {each.relation: each.count for each in whole.sketch("dog", k=1)}
    assert counts.pop("seen-from:with") == 2
    assert counts.pop("seen-from:…") == len(STRAYS) - 999
    assert counts == {f"seen-from:{word}": 1 for word in STRAYS[:999]}
    assert len(whole.lines("dog", "seen-from:…", contexts="grammar")) == len(STRAYS) - 999
    assert any("taken for prepositions" in each for each in whole.info().warnings)
