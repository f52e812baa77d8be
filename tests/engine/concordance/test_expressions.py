"""Regular expressions know all scripts."""

import random
import re

import pytest

from thesaurus_gui.engine.base.arrays import Strings
from thesaurus_gui.engine.concordance.expressions import matching_values

VALUES = ["café", "Éva", "кот", "हिंदी", "٤٢", "42", "a_b", "né-e", "«", "$", "a\u2009b", "`"]


def matching(expression, values=VALUES, ignores_case=False):
    found = matching_values(expression, ignores_case, Strings.of(values), lambda: None)
    return [values[number] for number in found]


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        (r"[^\W\d]+", ["café", "Éva", "кот", "हिंदी", "a_b"]),
        (r"[^\W\d_]+", ["café", "Éva", "кот", "हिंदी"]),
        (r"[\W]+", ["«", "$", "`"]),
        (r"[^\D]+", ["٤٢", "42"]),
        (r"a\sb", ["a\u2009b"]),
        (r"a[\S]b", ["a_b"]),
        (r"n[\w-']+|[\w-a]", ["né-e"]),
        ("caf[[:alpha:]]", ["café"]),
        ("[[:alpha:]]+", ["café", "Éva", "кот", "हिंदी"]),
        ("[[:^alpha:]]+", ["٤٢", "42", "«", "$", "`"]),
        ("[[:upper:]][[:lower:]]+", ["Éva"]),
        ("[[:digit:]]+", ["٤٢", "42"]),
        ("[[:xdigit:]]+", ["42"]),
        ("[[:alnum:]]{3}", ["Éva", "кот"]),
        ("[[:word:]]{3}", ["Éva", "кот", "a_b"]),
        ("[[:punct:]]", ["«", "$", "`"]),
        ("[^[:^punct:]$]", ["«", "`"]),
        ("a[[:space:]]b", ["a\u2009b"]),
        ("a[[:blank:]]b", ["a\u2009b"]),
        ("[[:graph:]]{3}", ["Éva", "кот", "a_b"]),
        ("[[:print:]]{3}", ["Éva", "кот", "a_b", "a\u2009b"]),
        (r"caf\b.*", []),
        (r".*é\b.*", ["café", "né-e"]),
        (r"(?i)\b\x{e9}\B\pL{2}\b\z", ["Éva"]),
        (r"\b\Qné-\E(?P<last>e)", ["né-e"]),
    ],
)
def test_classes_and_boundaries(expression, expected):
    assert matching(expression) == expected


def test_random_expressions_match_as_pythons_do():
    rng = random.Random(0)
    values = sorted({"".join(rng.choices("aéÉж٤7_- «", k=rng.randint(1, 4))) for _ in range(300)})
    classes = [r"\w", r"\W", r"\d", r"\D", r"\s", r"\S", "é", "a", r"\-"]

    def piece():
        inside = "".join(rng.sample(classes, 2))
        one = rng.choice([*classes, ".", f"[{inside}]", f"[^{inside}]", rf"(?:É|\b{inside})"])
        return rng.choice(["", "", r"\b", r"\B"]) + one + rng.choice(["", "?", "*", "+", "{1,2}"])

    for _ in range(150):
        expression, ignores_case = piece() + piece() + rng.choice(["", r"\b"]), rng.random() < 0.3
        expected = [each for each in values if re.fullmatch(expression, each, re.I * ignores_case)]
        assert matching(expression, values, ignores_case) == expected, expression
