"""Tells a file's format from how it begins, where its name says too little."""

import re

from .file import File
from .readers.angle_tags import has_tags
from .readers.columns import header_roles, holds_phrases, inferred_roles
from .readers.lines import has_a_sentence_a_line
from .readers.mail import is_mail
from .readers.subtitles import CUE_HEAD
from .readers.tables import is_binary_table
from .readers.tagged import find_tagging
from .readers.tei_words import has_annotated_words
from .readers.vertical import token_rows

_SAMPLE = 2000  # characters
_ROOT = re.compile(r"<(?:[\w-]+:)?([A-Za-z][\w.-]*)")
_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)
# Three lines that could be the columns of three tokens, since they have few spaces or none.
_SHORT_LINES = re.compile(r"\s*+(?:(?:[<#].*\n++)*+\S++(?: ++\S++){0,5}+ *+\n++){3}")
_BY_ROOT = {"mediawiki": "mediawiki", "tmx": "tmx", "alto": "alto", "PcGts": "alto"}
_BY_OPENING = re.compile(
    r"""\s*(?:(?P<html>(?i:<!doctype html|<html\b))|(?P<rtf>\{\\rtf)|(?P<srt>WEBVTT\b)"""
    r"""|(?P<jsonl>\{\s*"[^"\n]*"\s*:)|(?P<latex>(?:%.*\n\s*)*+\\documentclass))"""
)


def recognised(file: File, by_name: str) -> str | None:
    """The format that the content shows, or None if it is just what the name says."""
    if by_name == "text":
        return "mail" if is_mail(file.first_bytes()) else _in_text(file.opening())
    if by_name == "xml":
        return _in_xml(file.opening())
    if by_name == "conllu":
        rows = token_rows(file.opening())
        is_other = rows and file.extension == "conll" and not _is_conllu(rows)
        return "vertical" if is_other else None
    if by_name == "csv" and not file.options.text_column and not is_binary_table(file):
        lines = file.opening()[:_SAMPLE].strip().split("\n")
        rows = [re.split("[\t,;]", line) for line in lines if line]
        return "vertical" if _has_token_header(rows) or _has_tokens(file.opening()) else None
    return None


def _in_xml(opening: str) -> str | None:
    root = _ROOT.search(_COMMENT.sub("", opening[:20_000]))
    by_root = _BY_ROOT.get(root[1]) if root else None
    return by_root or ("tei" if has_annotated_words(opening) else None)


def _in_text(opening: str) -> str | None:
    """Every text file passes through here, so each test first looks for one typical character."""
    sample = opening[:_SAMPLE]
    if known := _BY_OPENING.match(sample):
        return known.lastgroup
    if "<" in sample and sample.lstrip().startswith("<"):
        if sample.lstrip().startswith("<doc ") and not _has_tokens(opening):
            return None  # WikiExtractor's output, which the reader of plain text knows.
        if name := _in_xml(opening):
            return name
    if ">" in sample and "->" in sample and len(CUE_HEAD.findall(sample)) > 1:
        return "srt"
    if ("\t" in sample or _SHORT_LINES.match(sample)) and _has_tokens(opening):
        return "conllu" if _is_conllu(token_rows(opening)) else "vertical"
    for mark in "_/|":
        if mark in sample and sample.count(mark) > sample.count(" ") / 2 and find_tagging(opening):
            return "tagged"
    if has_tags(opening):
        return "sgml"
    return "lines" if has_a_sentence_a_line(opening) else None


def _has_tokens(opening: str) -> bool:
    rows = token_rows(opening)
    return bool(inferred_roles(rows)) or _has_token_header(rows)


def _has_token_header(rows: list[list[str]]) -> bool:
    """A glossary may have such a header too, but it holds phrases, not tokens."""
    return len(rows) > 2 and bool(header_roles(rows[0])) and not holds_phrases(rows)


def _is_conllu(rows: list[list[str]]) -> bool:
    return sum(len(row) == 10 and row[0][:1].isdigit() for row in rows) > len(rows) / 2
