"""Tells CQL from plain words. CQL that we cannot run counts too, so that it is refused."""

import re

_QUOTED = r"""(?:'(?:\\.|''|[^'\\\s])+'|["“”„][^"“”„\s]+["“”]|[‘‚][^‘’\s]+[‘’])"""
_BEFORE, _AFTER = r"[\s(|!]*", r"(?:[)?*+]|\{[\d\s,]*\})*"
_CLAUSE = r"[\[<%]|::|(?:within|containing)\s+\S|cut\s+\d|expand\s.*to\b"
_SIGNS = (
    r'^[\s(]*[\["]',
    r"^\s*\(\?\s*\w+\s*\)",  # (?longest)
    # Apostrophes are no sign, as in 'tis or rock 'n' roll, unless each word stands between two.
    rf"^(?>{_BEFORE}{_QUOTED}{_AFTER})+[\s);]*(?:$|{_CLAUSE})",
    r"\[\s*\]|\[[\s(!]*[\w.]+\s*(?:!?=|contains\b|matches\b)",  # [] or [pos=
    r"""^[\s(!]*(?:\w+\s*!?=+\s*["'“‘\[(]|(?:word|lc|lemma|tag|pos)\s*!?=)""",  # lemma="tax"
    r"""</?[A-Za-z][\w-]*(?:\s+[\w-]*\s*!?=[^<>]*)?\s*/?>""",  # <s> or <doc year="1900">
    rf"(?:^|[\s(])(?:\w+:|@\d?:?|!)(?:{_QUOTED}|\[)",  # 1:"the" or @"the"
    r"""^[\s(]*(?:MU|TAB|meet|union)\b[\s(]*(?:(?:meet|union)[\s(]+)*["'“‘\[](?:\S+["'”’\]])""",
    r"^\s*(?:MU\s*)?\(\s*meet\s.*\s(?:-?\d+|s)\s*\)",
    r"^\s*/\w+\[",  # A macro.
    r"""[\w*"'”’]%[cdl]+(?![\w%])|\swithin\s+s\s*;?\s*$""",
)
_ANY_SIGN = re.compile("|".join(_SIGNS))


def is_cql(query: str) -> bool:
    return bool(_ANY_SIGN.search(query))
