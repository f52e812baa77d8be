"""Changes to the usage labels of senses."""

from collections.abc import Sequence
from dataclasses import replace

from .edits import require_sense, with_details
from .entry import Entry


def labelled(entry: Entry, sense: str, labels: tuple[str, ...]) -> Entry:
    require_sense(entry, sense)
    return with_details(entry, replace(entry.details(sense), labels=labels))


def toggled(entry: Entry, senses: Sequence[str], labels: tuple[str, ...]) -> Entry:
    """Gives all the senses the labels, or takes them away if all have them."""
    have_them = all({*labels} <= {*entry.details(sense).labels} for sense in senses)
    for sense in senses:
        own = entry.details(sense).labels
        others = tuple(each for each in own if each not in labels)
        entry = labelled(entry, sense, others if have_them else tuple(dict.fromkeys(own + labels)))
    return entry
