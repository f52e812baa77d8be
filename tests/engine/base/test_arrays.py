from thesaurus_gui.engine.base.arrays import Strings


def test_many_searches_give_the_same_answers_as_a_few():
    strings = ["b", "é", "", "b", "a b"]
    stored = Strings.of(strings)
    for wanted in [*strings, "c", "b\né"] * 50:
        assert stored.find_all(wanted) == [at for at, each in enumerate(strings) if each == wanted]
