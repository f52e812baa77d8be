import random

import pytest

from thesaurus_gui.engine.analysis.trees import tree_links
from thesaurus_gui.engine.language.relations import INVERSES
from thesaurus_gui.engine.reading import Token

TAGS = {"n": "NOUN", "v": "VERB", "a": "ADJ", "r": "ADV", "p": "ADP", "x": "AUX", "o": "PRON"}


def links(sentence):
    """Words are written form/tag/head/label, with the head's form, and =lemma where it matters."""
    rows = [word.split("/") for word in sentence.split()]
    forms = [row[0].split("=")[0] for row in rows]
    heads = {form: number for number, form in enumerate(forms)}
    tokens = [
        Token(form, 0, 0, TAGS.get(tag, tag), word.split("=")[-1], heads.get(head, -1), label)
        for form, (word, tag, head, label) in zip(forms, rows, strict=True)
    ]
    return {
        f"{forms[word]} {relation} {forms[head]}" for word, head, relation in tree_links(tokens)
    }


CASES = {
    "ham object-of cooked, chef subject-of cooked": [
        "ham/n/cooked/nsubj:pass was/x/cooked/aux:pass cooked/v//root by/p/chef/case"
        " chef/n/cooked/obl",
        "ham/n/cooked/nsubjpass was/x/cooked/auxpass cooked/v//ROOT by/p/cooked/agent"
        " chef/n/by/pobj",
        "ham/n/ist/sb ist/x//ROOT von/p/cooked/sbp chef/n/von/nk cooked=cook/v/worden/oc"
        " worden=werden/x/ist/oc",
        "ham/n//root cooked/v/ham/acl by/p/chef/case chef/n/cooked/obl:agent",
    ],
    "chef subject-of cooking, ham object-of cooking": [
        "chef/n//root cooking/v/chef/acl ham/n/cooking/obj",
        "chef/n//root who/o/cooking/nsubj cooking/v/chef/acl:relcl ham/n/cooking/obj",
        "ham/n//ROOT that/o/cooking/dobj chef/n/cooking/nsubj cooking/v/ham/relcl",
        "chef/n//ROOT der/o/wird/sb ham/n/cooking/oa cooking/v/wird/oc wird=werden/x/chef/rc",
    ],
    "month prep-object-of:of end, last adjective-of month": [
        "end/n//root Of/p/month/case last/a/month/amod month/n/end/nmod",
        "end/NN//ROOT of/IN/end/prep last/JJ/month/amod month/NN/of/pobj",
        "end/n//ROOT of/p/end/mnr last/a/month/nk month/n/of/nk",
    ],
    "port verb-prep-object-of:of sailed": [
        "it/o/sailed/nsubj sailed/v//root out/p/port/case of/p/out/fixed port/n/sailed/obl",
        "it/o/sailed/nsubj sailed/v//ROOT out/p/sailed/prep of/p/out/prep port/n/of/pobj",
    ],
    "firms subject-of buy, firms subject-of sell, sell and-or buy, zinc and-or tin,"
    " tin object-of buy, tin object-of sell, zinc object-of buy, zinc object-of sell": [
        "firms/n/buy/nsubj buy/v//root and/CCONJ/sell/cc sell/v/buy/conj tin/n/buy/obj"
        " zinc/n/tin/conj",
        "firms/n/buy/nsubj buy/v//ROOT and/CCONJ/buy/cc sell/v/buy/conj tin/n/sell/dobj"
        " zinc/n/tin/conj",
        "firms/n/buy/sb buy/v//ROOT und/CCONJ/buy/cd sell/v/und/cj tin/n/sell/oa"
        " oder/CCONJ/tin/cd zinc/n/oder/cj",
    ],
    "poet object-of born, wrote and-or born, poet subject-of wrote, odes object-of wrote": [
        "poet/n/born/nsubj:pass born/v//root here/X/born/dep and/CCONJ/wrote/cc wrote/v/born/conj"
        " odes/n/wrote/obj",
    ],
    "high predicate-of prices, very adverb-of high": [
        "prices/n/high/nsubj are/x/high/cop very/r/high/advmod high/a//root",
        "prices/n/are/nsubj are/x//ROOT very/r/high/advmod high/a/are/acomp",
        "prices/n/sind/sb sind/x//ROOT very/r/high/mo high/a/sind/pd",
    ],
    "give infinitive-of wants, up particle-of give, coffee modifier-of trade,"
    " trade object-of give": [
        "wants/v//root give/v/wants/xcomp up/p/give/compound:prt coffee/n/trade/compound"
        " trade/n/give/obj",
        "wants/v//ROOT give/v/wants/oc up/p/give/svp coffee/n/trade/ag trade/n/give/oa",
    ],
    "": [
        "plan/n//root to/PART/sell/mark sell/v/plan/acl",
        "Ann/n/dog/nmod:poss 's/PART/Ann/case dog/n//root",
        "he/o/king/nsubj was/x/king/cop king/n//root in/p/May/case May/n/king/obl",
        "sagt/v//ROOT er/o/kommt/sb kommt/v/sagt/oc",
    ],
}


@pytest.mark.parametrize(("expected", "sentence"), [(e, s) for e in CASES for s in CASES[e]])
def test_every_scheme_gives_the_same_links(expected, sentence):
    assert links(sentence) == set(filter(None, expected.split(", ")))


def test_any_heads_give_sound_links():
    rng = random.Random(1)
    labels = [word.split("/")[3] for cases in CASES.values() for s in cases for word in s.split()]
    tags = list(TAGS.values())
    for _ in range(3000):
        size = rng.randint(0, 8)
        sentence = [
            Token("by", 0, 0, rng.choice(tags), "", rng.randint(-2, size), rng.choice(labels))
            for _ in range(size)
        ]
        for word, head, relation in tree_links(sentence):
            assert word != head
            assert {word, head} <= set(range(size))
            assert relation.partition(":")[0] in INVERSES
