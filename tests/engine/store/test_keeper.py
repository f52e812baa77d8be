"""All that an open thesaurus keeps shares one budget."""

from thesaurus_gui import Thesaurus


def use_every_tool(thesaurus):
    found = [thesaurus.neighbors("war", measure) for measure in ("recommended", "avg-kl")]
    found += [thesaurus.sketch("war"), [*thesaurus.examples("peace")[:5]]]
    return [*found, [*thesaurus.find("of the people")[:5]], thesaurus.find("free *").collocates()]


def kept_bytes(thesaurus):
    return sum(each.bytes for each in thesaurus._files.keeper._kept.values())


def test_a_small_budget_is_kept_to_and_changes_no_answer(sample):
    memory = 2**21
    with Thesaurus.open(sample.path) as roomy, Thesaurus.open(sample.path, memory=memory) as tight:
        assert use_every_tool(roomy) == use_every_tool(tight)
        assert kept_bytes(tight) <= 2 * memory < kept_bytes(roomy) / 2
    assert kept_bytes(roomy) == 0
