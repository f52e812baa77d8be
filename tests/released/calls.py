"""One use of every released method, on the inputs that corpus.py writes."""

import pytest

from thesaurus_gui import Contexts, Filter, UnknownWord

# Each `build` option, with a value that is not its default.
BUILD_OPTIONS = {
    "language": "de",
    "analyzer": "plain",
    "grammar": "[modifier / modifies]\n2:JJ 1:NN\n",
    "unit": "form",
    "phrases": True,
    "terms": ["rote rübe"],
    "stopwords": ["die"],
    "corrections": {"rüben": "rübe"},
    "min_count": 1,
    "drop_duplicates": True,
    "format": "csv",
    "encoding": "utf-8",
    "text_column": "text",
    "columns": ("word", "tag"),
    "where": "year<1900",
}
EXAMPLE = "The cat dozed."


def python_results(farm, draft, folder):
    """The name of each method or property, and what it gave."""
    yield "path", farm.path
    yield "settings", farm.settings
    yield "info", farm.info()
    yield "context_types", farm.context_types()
    yield "relations", farm.relations()
    yield "words", farm.words(3)
    yield "word", farm.word("cats")
    yield "readings", farm.readings("cat")
    yield "completions", farm.completions("co")
    yield "prepare", farm.prepare()
    yield "neighbors", farm.neighbors("cat", allowed=Filter(min_count=2))
    yield "guess_neighbors", farm.guess_neighbors("llama")
    yield "score", farm.score("cat", "dog", "avg-kl", Contexts("window:2"))
    yield "explain", farm.explain("cat", "dog")
    yield "sketch", farm.sketch("cat")
    yield "difference", farm.difference("cat", "dog")
    yield "examples", farm.examples("cat", "object-of", "feed")
    yield "examples.wider", farm.examples("cat", "object-of", "feed").wider(0)
    yield "estimate", farm.estimate("cat", "object-of", "feed")
    yield "senses", farm.senses("cat")
    yield "opposites", farm.opposites("happy")
    yield "project", farm.project(["cat", "dog", "zinc"])
    yield "word_axes", farm.word_axes(["cat", "zinc"], "farmer", "miner")
    yield "compare", farm.compare(draft, "dog")
    yield "sentence_words", farm.sentence_words("The child fed the cat.")
    yield "suggest", farm.suggest("The child fed the [cat].", manuscript=draft)
    yield "choices", farm.choices("cat", draft)
    yield "overused", draft.overused(farm)
    yield "expand", farm.expand("cat")
    yield "evaluate", farm.evaluate([folder / "ratings.csv", folder / "lists.csv"])
    yield "pseudo_words", farm.pseudo_words(["l1"], ["grammar"])
    yield "export", farm.export(folder / "pairs.csv", "csv")
    with pytest.raises(UnknownWord) as raised:
        farm.word("rabit")
    yield "UnknownWord.suggestions", raised.value.suggestions
    yield "Contexts", Contexts("grammar", ["a"], ["b"], 10, ["cat"])
    yield "Filter", Filter("n", False, 2, ["cat"])
    yield "judgements", farm.judgements
    for name, result in _judgement_results(farm.judgements, folder):
        yield f"judgements.{name}", result


def _judgement_results(judgements, folder):
    yield "add_sense", judgements.add_sense("cat", "pet")
    yield "add_example", judgements.add_example("cat", EXAMPLE, "diary", "pet")
    yield "judge", judgements.judge("cat", ["dog", "fox"], "related")
    yield "add", judgements.add("cat", "moggy")
    yield "set_note", judgements.set_note("cat", "Purrs.")
    yield "move", judgements.move("cat", "fox", "pet")
    yield "remove", judgements.remove("cat", "fox")
    yield "move_example", judgements.move_example("cat", EXAMPLE, "")
    yield "adopt_senses", judgements.adopt_senses("cat", {"beast": ["wolf"]})
    yield "rename_sense", judgements.rename_sense("cat", "beast", "hunter")
    yield "remove_sense", judgements.remove_sense("cat", "hunter")
    yield "entry", judgements.entry("cat")
    yield "entries", judgements.entries()
    yield "export", judgements.export(folder / "mine.json")
    yield "merge", (merge := judgements.merge(folder / "theirs.json"))
    yield "take_theirs", judgements.take_theirs(merge.disagreements)
    yield "undo_label", judgements.undo_label()
    yield "undo", judgements.undo()
    yield "redo_label", judgements.redo_label()
    yield "redo", judgements.redo()
    yield "remove_example", judgements.remove_example("cat", EXAMPLE)
    yield "clear", judgements.clear("cat")
