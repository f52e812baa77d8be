"""Writes the format that engine/store/packed.py reads."""

import hashlib
import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np

from thesaurus_gui.engine.base.arrays import Strings
from thesaurus_gui.engine.contexts.keys import relation_of, unit_of
from thesaurus_gui.engine.contexts.pruned import STEPS
from thesaurus_gui.engine.contexts.table import Table
from thesaurus_gui.engine.store.packed import FORMAT, HEADER, VERSION

# Whole numbers from 0 up, or strings.
Arrays = Mapping[str, np.ndarray | Strings]


def _as_planes(numbers: np.ndarray) -> np.ndarray:
    """A row for each byte, the lowest first. The higher rows are mostly 0, and compress well."""
    if numbers.min(initial=0) < 0:
        raise ValueError("a packed number cannot be negative")
    numbers = numbers.astype(np.uint64)
    width = max((int(numbers.max(initial=0)).bit_length() + 7) // 8, 1)
    return np.array([(numbers >> 8 * byte).astype(np.uint8) for byte in range(width)])


def write_packed(folder: Path, header: Mapping[str, Any], parts: Mapping[str, Arrays]) -> None:
    """Writes each part as one compressed file, and the header with a digest of them all."""
    folder.mkdir(parents=True, exist_ok=True)
    digest = hashlib.sha256(json.dumps(header).encode())
    for part, arrays in parts.items():
        stored: dict[str, Any] = {
            name: values.data if isinstance(values, Strings) else _as_planes(values)
            for name, values in arrays.items()
        }
        np.savez_compressed(folder / f"{part}.npz", **stored)
        digest.update((folder / f"{part}.npz").read_bytes())
    opening = {"format": FORMAT, "format_version": VERSION, "digest": digest.hexdigest()[:16]}
    text = json.dumps(opening | dict(header), indent=1, ensure_ascii=False)
    (folder / HEADER).write_text(f"{text}\n", encoding="utf-8")


def packed_parts(table: Table) -> dict[str, dict[str, np.ndarray]]:
    """A table as whole numbers that compress well. Its keys, and each row's columns, must rise.

    Columns and context words are given as differences from the one before, which are mostly small.
    """
    columns = table.columns.whole()
    steps = np.diff(columns.astype(np.int64), prepend=0)
    firsts = table.row_starts[:-1][np.diff(table.row_starts) > 0]
    steps[firsts] = columns[firsts]
    relations, words = relation_of(table.keys), unit_of(table.keys)
    is_first = np.diff(relations, prepend=-1) > 0
    return {
        "contexts": {
            "sizes": np.bincount(relations),
            "steps": np.where(is_first, words, np.diff(words, prepend=0)),
            "totals": table.column_totals,
            "words": table.column_words,
            "entropies": np.round(table.column_entropies * STEPS),
        },
        "cells": {"sizes": np.diff(table.row_starts), "steps": steps},
        "counts": {"counts": table.counts.whole()},
    }
