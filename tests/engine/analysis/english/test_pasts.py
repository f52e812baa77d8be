import pytest

from tests.helpers import counts_of, sentences_of

PASTS = """arise:arose awake:awoke bear:bore bend:bent bind:bound bite:bit bleed:bled blow:blew
breed:bred cling:clung creep:crept dig:dug dive:dove dream:dreamt drive:drove dwell:dwelt fall:fell
feel:felt find:found flee:fled fling:flung forsake:forsook freeze:froze grind:ground hang:hung
kneel:knelt lean:leant leap:leapt lie:lay light:lit ring:rang rise:rose see:saw shine:shone
shoot:shot shrink:shrank slay:slew slide:slid slink:slunk smell:smelt smite:smote sneak:snuck
speak:spoke speed:sped spell:spelt spin:spun spit:spat spring:sprang steal:stole sting:stung
stink:stank stride:strode strive:strove swim:swam swing:swung tread:trod weave:wove weep:wept
wind:wound wring:wrung"""


@pytest.mark.parametrize(
    "frame", ["She {} again.", "The horse {} through the night.", "The fox {} the farmer."]
)
def test_every_irregular_past_is_its_verb(build, frame):
    verbs = dict(pair.split(":") for pair in PASTS.split())
    counts = counts_of(build(" ".join(map(frame.format, verbs.values()))))
    assert {key for key in counts if key.endswith("/v")} == {f"{verb}/v" for verb in verbs}


@pytest.mark.parametrize(
    ("sentence", "word", "tag"),
    [
        ("The drill bit was blunt.", "bit", "NN"),
        ("He ate a bit of the cake.", "bit", "NN"),
        ("The gunshot wound healed.", "wound", "NN"),
        ("A deep flesh wound", "wound", "NN"),
        ("They walked to the cricket ground at dusk.", "ground", "NN"),
        ("What a fine film crew!", "crew", "NN"),
        ("Words can wound the proud.", "wound", "VB"),
        ("They hope to found a school.", "found", "VB"),
        ("He stopped and wound his watch.", "wound", "VBD"),
        ("She had drunk the milk.", "drunk", "VBN"),
    ],
)
def test_a_word_that_is_spelt_like_a_past(sentence, word, tag):
    assert dict(sentences_of(sentence)[0])[word] == tag
