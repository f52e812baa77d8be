"""Makes a language's table of word forms, which engine/language/word_forms.py reads."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping

from thesaurus_gui.engine.language.language import Language
from thesaurus_gui.engine.language.spelling import fold
from thesaurus_gui.engine.language.word_forms import (
    LONGEST_ENDING,
    OPEN_CLASSES,
    Reading,
    WordForms,
    shared_start,
    word_class,
)

from .dictionary import Dictionary
from .labelling import Sentence

FEWEST_FORMS_OF_ENDING = 3
CHANGES_PER_ENDING = 3
RARER = 8  # A verb gives way to another whose infinitive is so many times more frequent.
COMMON = 8  # uses
LONGEST_BARE_WORD = 11  # Longer words are mostly compounds, which their last parts stand for.
# The features in which a word must agree with the one that it replaces.
_AGREEING = {
    "NOUN": ("Number",),
    "ADJ": ("Gender", "Number", "Degree"),
    "VERB": ("VerbForm", "Mood", "Tense", "Person", "Number", "Gender"),
}

Key = tuple[str, str]  # A lower-case form and its word class.


class _Usage:
    """How often each form occurs in a word class, and with which lemma and features mostly."""

    def __init__(self, sentences: list[Sentence]) -> None:
        lemmas: dict[Key, Counter[str]] = defaultdict(Counter)
        features: dict[Key, Counter[str]] = defaultdict(Counter)
        self.counts: Counter[Key] = Counter()
        for word, count in Counter(word for sentence in sentences for word in sentence).items():
            if any(map(str.isalpha, word.form)) and not word.form[0].isdigit():
                key = fold(word.form), word_class(word.tag)
                values = dict(pair.partition("=")[::2] for pair in word.features.split("|"))
                agreeing = filter(None, map(values.get, _AGREEING.get(key[1], ())))
                lemmas[key][fold(word.lemma).partition(" ")[0].partition("|")[0]] += count
                features[key][" ".join(agreeing)] += count
                self.counts[key] += count
        self.usual = {
            key: Reading(lemmas[key].most_common(1)[0][0], features[key].most_common(1)[0][0])
            for key in lemmas
        }


class _Lemmas:
    """Chooses among the lemmas that the treebank, the model and the dictionary give a form.

    Each of them makes mistakes, so a lemma that the texts themselves use is preferred.
    """

    def __init__(self, gold: _Usage, model: _Usage, dictionary: Dictionary, has_cases: bool):
        self._gold, self._usual = gold.usual, gold.usual | model.usual
        self._counts = gold.counts + model.counts
        self._dictionary, self._has_cases = dictionary, has_cases

    def readings(self) -> Iterator[tuple[Key, Reading]]:
        """Leaves out a form that has no credible lemma, and a function word that is its own."""
        for (form, tag), usual in self._usual.items():
            gold = self._gold[form, tag].lemma if (form, tag) in self._gold else ""
            if tag == "VERB":
                lemma = self._of_verb(form, gold, usual)
                if self._dictionary.host(form):  # Few words could replace a verb with its pronouns.
                    usual = Reading(lemma, "")
            elif tag in OPEN_CLASSES:
                lemma = self._of_nominal(form, tag, gold, usual)
            else:
                is_genitive = self._has_cases and form == f"{usual.lemma}s"
                is_inflected = is_genitive or tag not in ("PROPN", "ADV", "X")
                lemma = gold or (usual.lemma if is_inflected else form)
            if any(map(str.isalpha, lemma)) and (lemma != form or tag in OPEN_CLASSES):
                yield (form, tag), Reading(lemma, usual.features)

    def _of_verb(self, form: str, gold: str, model: Reading) -> str:
        dictionary = self._dictionary
        if model.features == "Inf" and form in dictionary.verbs:
            return form
        listed = [dictionary.lemma(each, "VERB") for each in (form, dictionary.host(form))]
        verbs = [lemma for lemma in (gold, *listed, model.lemma) if lemma in dictionary.verbs]
        uses = [self._counts[verb, "VERB"] + 1 for verb in verbs]
        return next((v for v, n in zip(verbs, uses, strict=True) if n * RARER >= max(uses)), "")

    def _of_nominal(self, form: str, tag: str, gold: str, model: Reading) -> str:
        dictionary = self._dictionary
        if tag == "NOUN" and model.features == "Sing":
            if not self._has_cases or dictionary.lemma(form, tag) == form:
                return form
        elif tag == "NOUN" and not self._has_cases and form.endswith("s"):
            singular = self._usual.get((form[:-1], tag))
            if singular and singular.features == "Sing":
                return form[:-1]
        # A noun may be spelt as a verb ("pouvoirs"), but no verb is the lemma of "amiga".
        lemmas = [
            lemma
            for lemma in (gold, model.lemma, dictionary.lemma(form, tag))
            if form in (lemma, f"{lemma}s", f"{lemma}es")
            or not dictionary.is_verb(lemma, tag)
            or (self._has_cases and self._counts[lemma, tag])
        ]
        known = [lemma for lemma in lemmas if dictionary.is_lemma(lemma, tag)]
        is_common = self._counts[form, tag] >= COMMON
        used = [lemma for lemma in (*known, *lemmas) if self.is_used(lemma, tag)]
        if "Plur" in model.features and (tag == "NOUN" or not self._has_cases):
            # A plural is its own lemma only if the dictionary says so: "ténèbres".
            singulars = (lemma for lemma in (*used, *known) if lemma != form)
            return next(singulars, form if dictionary.lemma(form, tag) == form else "")
        if is_common:  # If a common form's lemma never occurs, the form is its own lemma.
            return next(iter(used), form)
        return next(iter(known), "") or next((lemma for lemma in used if lemma != form), "")

    def is_used(self, word: str, tag: str) -> bool:
        """A participle counts as an adjective, and a word of the dictionary as one that is used."""
        if tag == "ADJ" and self._has_cases:  # Many German adjectives always have an ending.
            return self._dictionary.is_lemma(word, tag) or bool(self._counts[word, tag])
        return bool(self._counts[word, tag] or (tag == "ADJ" and self._counts[word, "VERB"]))


def _line(form: str, tag: str, reading: Reading) -> str:
    return f"{form}\t{tag}\t\t{reading.lemma}\t{reading.features}"


def _mend_feminines(readings: dict[Key, Reading], lemmas: _Lemmas) -> None:
    """Gives "précieuse" the lemma that its ending suggests, if the texts have that word."""
    by_ending = WordForms(_endings(readings))
    for (form, tag), reading in readings.items():
        if tag == "ADJ" and reading.lemma == form and reading.features.startswith("Fem"):
            guesses = (lemma for lemma, _ in by_ending.guesses([form], tag))
            masculines = (each for each in guesses if each != form and lemmas.is_used(each, tag))
            lemma = next(masculines, form)
            readings[form, tag] = reading._replace(lemma=lemma)


def _endings(readings: Mapping[Key, Reading]) -> Iterator[str]:
    """For each ending, the commonest ways to get from a form to its lemma."""
    changes: dict[Key, Counter[str]] = defaultdict(Counter)
    features: dict[Key, Counter[str]] = defaultdict(Counter)
    for (form, tag), reading in readings.items():
        kept = shared_start(form, reading.lemma)
        if tag in OPEN_CLASSES and kept >= 2 and reading.features:
            for length in range(max(len(form) - kept, 1), min(LONGEST_ENDING, len(form) - 1) + 1):
                changes[form[-length:], tag][f"{len(form) - kept}:{reading.lemma[kept:]}"] += 1
                features[form[-length:], tag][reading.features] += 1
    for (ending, tag), found in changes.items():
        if found.total() >= FEWEST_FORMS_OF_ENDING:
            likeliest = " ".join(change for change, _ in found.most_common(CHANGES_PER_ENDING))
            usual = features[ending, tag].most_common(1)[0][0]
            yield _line(f"*{ending}", tag, Reading(likeliest, usual))


def _irregular_verbs(table: WordForms, dictionary: Dictionary) -> Iterator[str]:
    """Lines for the dictionary's verb forms that the table would guess wrongly."""
    for form, verb in dictionary.verb_forms():
        if not table.listed(form, "VERB") and table.reading(form, "VERB").lemma != verb:
            table.add(line := _line(form, "VERB", Reading(verb, "")))
            yield line


def form_table(
    gold: list[Sentence],
    labelled: list[Sentence],
    dictionary: Dictionary,
    language: Language,
    corrections: Mapping[str, str],
) -> list[str]:
    """The table's lines. `corrections` has lemmas by form and tag, as in "vit VERB"."""
    lemmas = _Lemmas(_Usage(gold), _Usage(labelled), dictionary, language.has_cases)
    readings = {(verb, "VERB"): Reading(verb, "") for verb in dictionary.verbs}
    readings.update(lemmas.readings())
    if not language.has_cases:
        _mend_feminines(readings, lemmas)
    for (_, tag), reading in [*readings.items()]:
        if tag in OPEN_CLASSES:
            readings.setdefault((reading.lemma, tag), Reading(reading.lemma, ""))
    for form_and_tag, lemma in corrections.items():
        form, tag = form_and_tag.split()
        readings[form, tag] = Reading(lemma, readings.get((form, tag), Reading("", "")).features)
    # A lemma is its own lemma: "belle" may be listed under "bel", and "bel" under "beau".
    for (form, tag), reading in readings.items():
        if tag == "ADJ" and (further := readings.get((reading.lemma, tag))):
            readings[form, tag] = reading._replace(lemma=further.lemma)
    lines = [_line(*key, reading) for key, reading in readings.items()]
    lines += _endings(readings)
    # The dictionary's other words help the endings to choose among their changes.
    short = {word.lower() for word in dictionary.lemmas - dictionary.verbs if word.isalpha()}
    short -= {reading.lemma for (_, tag), reading in readings.items() if tag == "NOUN"}
    lines += (word for word in short if len(word) <= LONGEST_BARE_WORD)
    return sorted(
        [*lines, *_irregular_verbs(WordForms(lines, language.verb_enclitics), dictionary)]
    )
