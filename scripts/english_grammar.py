"""Writes valency.tsv.gz and countability.tsv.gz of resources/english/.

    python scripts/english_grammar.py WORDNET WIKTIONARY

WORDNET is the folder of WordNet 3.0's data files, and WIKTIONARY is api/ of
https://github.com/mhollingshead/open-dictionary. General English's counts decide for a frequent
word, and WordNet's verb frames and Wiktionary's labels for a rare one.
"""

import gzip
import json
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from thesaurus_gui.engine.base.resources import resource
from thesaurus_gui.engine.contexts.keys import filler_of, relation_of
from thesaurus_gui.engine.language.countability import Countability
from thesaurus_gui.engine.language.inflection import inflect
from thesaurus_gui.engine.language.valency import PREPOSITIONS, Frame
from thesaurus_gui.engine.language.varieties import AMERICAN, respelt
from thesaurus_gui.engine.language.word_tables import listed_forms
from thesaurus_gui.engine.model.general import GeneralEnglish

FREQUENT = 300  # With this many uses, a word's counts outweigh the dictionaries.
FEWEST_USES = 3  # of a preposition after a word
WIKTIONARY_POS = {"Noun": "n", "Verb": "v", "Adjective": "a"}
OUT_OF_USE = re.compile("obsolete|archaic|rare|dialect|nonstandard|dated|proscribed")
FRAMES = {  # By their numbers in WordNet's wninput(5).
    Frame.ALONE: {1, 2, 3, 4, 12, 13, 22, 23, 27},
    Frame.OBJECT: {5, 8, 9, 10, 11, 14, 15, 16, 17, 18, 19, 20, 21, 24, 25, 30, 31},
    Frame.OBJECT_INFINITIVE: {24},
    Frame.INFINITIVE: {28},
    Frame.GERUND: {33},
    Frame.CLAUSE: {26, 34},
}
OBJECT_STARTS = (  # A noun or an adjective may begin an object too, but is often something else.
    *("the", "a", "an", "his", "her", "its", "their", "my", "your", "our", "this", "these"),
    *("him", "me", "them", "us", "it", "you", "himself", "herself", "itself", "themselves"),
)
ENDS = (".", ",", ";", "?", "!")
BEFORE_BARE_NOUNS = ("of", "with", "for", "without", "much", "some", "in", "from", "on")

Labels = dict[tuple[str, str], list[str]]  # Each current sense's labels, by word and pos.
Row = tuple[str, ...]


def wiktionary_labels(folder: Path) -> Labels:
    labels: Labels = defaultdict(list)
    for path in sorted(folder.glob("*/*.json")):
        for word, entry in json.loads(path.read_bytes()).items():
            for part in (p for each in entry["etymologies"] for p in each["partsOfSpeech"]):
                if pos := WIKTIONARY_POS.get(part["partOfSpeech"]):
                    found = (re.match(r"(\(.*?\))?", each["sense"]) for each in part["senses"])
                    labels[word, pos] += [m[0] for m in found if m and not OUT_OF_USE.search(m[0])]
    return labels


def wordnet_frames(folder: Path) -> dict[str, set[int]]:
    frames = defaultdict(set)
    for line in (folder / "data.verb").read_text(encoding="utf-8").splitlines():
        if not line.startswith(" "):
            fields = line.partition("|")[0].split()
            words = fields[4 : 4 + 2 * int(fields[3], 16) : 2]
            for frame, which in re.findall(r" \+ (\d\d) (\w\w)(?= )", line.partition("|")[0]):
                for word in words if which == "00" else [words[int(which, 16) - 1]]:
                    frames[word.replace("_", " ").lower()].add(int(frame))
    return frames


def wordnet_nouns(folder: Path) -> set[str]:
    lines = (folder / "index.noun").read_text(encoding="utf-8").splitlines()
    return {word for line in lines if (word := line.partition(" ")[0]).isalpha()}


class Usage:
    """What General English has around one word, in its American and British spellings."""

    def __init__(self) -> None:
        self.uses = self.inflected = self.ing_forms = 0
        self.relations: Counter[str] = Counter()
        self.left: Counter[str] = Counter()
        self.right: Counter[str] = Counter()
        self.second_left: Counter[str] = Counter()

    def share(self, count: float) -> float:
        return count / max(self.uses, 1)

    @property
    def objects(self) -> float:
        return self.share(sum(self.right[each] for each in OBJECT_STARTS))

    @property
    def passives(self) -> float:
        """About half of the -ing forms follow "be" too."""
        return max(self.share(self.left["be"] + self.second_left["be"] - self.ing_forms / 2), 0)


def usages(pos: str) -> dict[str, Usage]:
    model = GeneralEnglish()
    lexicon, statistics = model.lexicon, model.statistics("combined")
    table, relations = statistics.table, list(statistics.relations)
    inflected = np.bincount(lexicon.form_units, lexicon.form_counts, len(lexicon.counts))
    is_ing = [form.split(" ")[0].endswith("ing") for form in lexicon.forms.tolist()]
    ing_forms = np.bincount(lexicon.form_units, lexicon.form_counts * is_ing, len(lexicon.counts))
    keys, lemmas = table.keys[:], lexicon.lemmas
    sides = [relations.index(name) for name in ("left:1", "right:1", "left:2")]
    wanted = {name: relations.index(name) for name in ("has-object", "has-infinitive")}
    wanted |= {name: relations.index(name) for name in ("modifier-of", "adjective-of")}
    found: dict[str, Usage] = defaultdict(Usage)
    for lemma, unit in model.lookup.headwords_named(pos).items():
        if lexicon.is_name[unit]:
            continue
        usage = found[respelt(lemma, AMERICAN, pos)]
        usage.uses += int(lexicon.counts[unit])
        usage.inflected += int(inflected[unit])
        usage.ing_forms += int(ing_forms[unit])
        columns, counts = table.row(unit)
        kinds, fillers = relation_of(keys[columns]), filler_of(keys[columns])
        for name, relation in wanted.items():
            usage.relations[name] += int(counts[kinds == relation].sum())
        for side, counter in zip(sides, (usage.left, usage.right, usage.second_left), strict=True):
            is_function = (kinds == side) & (fillers >= lexicon.headwords) & (fillers < len(lemmas))
            for filler, count in zip(fillers[is_function], counts[is_function], strict=True):
                counter[lemmas[filler]] += int(count)
    return found


def has(label: str, labels: list[str]) -> int:
    """How many senses have the label."""
    return sum(bool(re.search(rf"\b(?:{label})\b", each)) for each in labels)


def verb_patterns(usage: Usage, frames: set[int], labels: list[str]) -> set[Frame]:
    patterns = {pattern for pattern, numbers in FRAMES.items() if frames & numbers}
    if has("intransitive|ambitransitive|ergative", labels):
        patterns.add(Frame.ALONE)
    if has("transitive|ambitransitive|ergative", labels):
        patterns.add(Frame.OBJECT)
    objects, passives = usage.objects, usage.passives
    # A participle has no object either, and there are about as many without "be" as with it.
    alone = usage.share(sum(usage.right[each] for each in (*PREPOSITIONS, *ENDS))) - 2 * passives
    if usage.uses >= FREQUENT:  # WordNet has "say him to go". complements.txt lists the right ones.
        patterns -= {Frame.OBJECT_INFINITIVE, Frame.GERUND}
        if objects + passives / 3 < 0.06:
            patterns.discard(Frame.OBJECT)
        if passives >= (0.2 if alone < 0.1 else 0.3):
            patterns.add(Frame.USUALLY_PASSIVE)
    if objects >= 0.15 or (passives >= 0.3 and usage.uses >= FREQUENT):
        patterns.add(Frame.OBJECT)
    if alone >= 0.4 or (usage.uses and Frame.OBJECT not in patterns):
        patterns.add(Frame.ALONE)
    if Frame.OBJECT in patterns and (objects + passives >= 0.25 or Frame.ALONE not in patterns):
        patterns.add(Frame.USUALLY_OBJECT)
    if usage.share(usage.right["that"]) >= 0.03:
        patterns.add(Frame.CLAUSE)
    if usage.share(usage.relations["has-infinitive"]) - passives >= 0.08:
        patterns.add(Frame.INFINITIVE)
    return patterns


def prepositions(usage: Usage, uses: int, labels: list[str]) -> str:
    """Each with the percentage of `uses` that it follows."""
    counts = Counter({each: usage.right[each] for each in PREPOSITIONS})
    counts["on"] += usage.right["upon"]
    shares = {p: min(100 * n // max(uses, n), 99) for p, n in counts.items() if n >= FEWEST_USES}
    if usage.uses < FREQUENT:
        named = re.findall(r"(?:with|followed by) [\"“‘']?(\w+)", " ".join(labels))
        shares = dict.fromkeys(set(named) & set(PREPOSITIONS), 10) | shares
    return " ".join(f"{each}{shares[each]}" for each in sorted(shares) if shares[each])


def verb_rows(frames: dict[str, set[int]], labels: Labels) -> Iterator[Row]:
    verbs = usages("v")
    for verb in {respelt(each, AMERICAN, "v") for each in frames} | verbs.keys():
        usage, own = verbs.get(verb, Usage()), labels[verb, "v"]
        if verb in frames or own or " " in verb:
            patterns = verb_patterns(usage, frames.get(verb, set()), own)
            codes = "".join(sorted(each.value for each in patterns))
            yield f"{verb}/v", codes, prepositions(usage, usage.uses, own)


def adjective_rows(labels: Labels) -> Iterator[Row]:
    for adjective, usage in usages("a").items():
        uses = max(usage.uses - usage.relations["adjective-of"], usage.uses // 4)
        has_clause = usage.right["that"] >= max(0.015 * uses, FEWEST_USES)
        found = prepositions(usage, uses, labels[adjective, "a"])
        if found or has_clause:
            yield f"{adjective}/a", Frame.CLAUSE.value * has_clause, found


def countability(noun: str, usage: Usage, labels: list[str]) -> Countability | None:
    mass, count = has("uncountable", labels), has("countable", labels)
    if not usage.uses:
        return Countability.MASS if mass and mass == len(labels) else None
    plurals, modifiers = usage.share(usage.inflected), usage.share(usage.relations["modifier-of"])
    articles = sum(side[each] for side in (usage.left, usage.second_left) for each in ("a", "an"))
    # The article of "a luggage rack" is not the first noun's, nor is that of "a piece of advice".
    with_article = usage.share(articles) - 0.3 * modifiers
    bare = usage.share(sum(usage.left[each] for each in BEFORE_BARE_NOUNS))
    bare_singulars = (bare - 0.25 * plurals - 0.2 * modifiers) / max(1 - plurals, 0.2)
    # General English counts "axes" under "axis", so the table of inflections must agree.
    may_lack_plural = mass or noun in (listed_forms(noun, "NNS") or [noun])
    if may_lack_plural and plurals < (0.02 if usage.uses >= FREQUENT or mass else 0.001):
        if with_article < 0.05 and (
            mass > count or bare >= (0.05 if usage.uses >= FREQUENT else 0.1)
        ):
            return Countability.MASS
        if usage.uses >= FREQUENT:
            return Countability.SINGULAR
    is_counted = with_article / max(1 - plurals, 0.2) >= 0.08 or plurals >= 0.3
    return Countability.COUNT if is_counted and bare_singulars < (0.02 if mass else 0.16) else None


def noun_rows(listed: set[str], labels: Labels) -> Iterator[Row]:
    nouns = usages("n")
    for noun, usage in nouns.items():  # "Oxen" and "congressmen" are headwords of their own.
        if (plural := inflect(noun, "NNS")) != noun and plural in nouns:
            usage.uses += nouns[plural].uses
            usage.inflected += nouns[plural].uses
    for noun in listed | {noun for noun in nouns if labels[noun, "n"]}:
        if kind := countability(noun, nouns.get(noun, Usage()), labels[noun, "n"]):
            yield noun, kind.value


def write(name: str, rows: list[Row]) -> None:
    text = "".join("\t".join(row) + "\n" for row in sorted(rows))
    resource(f"english/{name}.tsv.gz").write_bytes(gzip.compress(text.encode(), mtime=0))


def main(wordnet: Path, wiktionary: Path) -> None:
    labels = wiktionary_labels(wiktionary)
    write("valency", [*verb_rows(wordnet_frames(wordnet), labels), *adjective_rows(labels)])
    write("countability", [*noun_rows(wordnet_nouns(wordnet), labels)])


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
