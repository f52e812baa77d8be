"""Solr's synonyms file, which Elasticsearch and OpenSearch read too."""

import re
from functools import cache
from pathlib import Path

from ..base.whole_files import whole_text
from .job import ExportJob
from .text import plain

_SPECIAL = re.compile(r"[\\,]|=>|^#")


def write(path: Path, job: ExportJob) -> None:
    term = cache(_term)
    with whole_text(path) as file:
        # A search engine knows no parts of speech, so a word's readings share one rule.
        rules: dict[str, list[str]] = {}
        for head, sections, *_ in job.articles():
            rules.setdefault(term(head.word), []).extend(
                term(word.word)
                for section in sections
                for word, verdict, _ in section.links
                if verdict != "antonym"
            )
        for left, right in rules.items():
            # The word itself is among its replacements, or a search would no longer find it.
            terms = dict.fromkeys(filter(None, (left, *right)))
            if left and len(terms) > 1:
                file.write(f"{left} => {', '.join(terms)}\n")


def _term(word: str) -> str:
    """The escaped word, or "" for a symbol such as "?" or "½", which Solr would refuse."""
    is_kept = any(each.isalpha() or each.isdecimal() for each in word)
    return _SPECIAL.sub(r"\\\g<0>", plain(word)) if is_kept else ""
