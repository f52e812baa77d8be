"""How good the analysis and the neighbours are."""

import json

from . import dagan, opposites, treebank
from .bench import Bench, report, run_python
from .word2vec import GOLD, SETTINGS


def analysis(bench: Bench) -> None:
    """The tagger and the grammar on en_pud; Dagan's tables and pseudo-words on Reuters."""
    pud = bench.data / "treebanks" / "en_pud-ud-test.conllu.gz"
    report("tagger accuracy", f"{treebank.tagger_accuracy(pud):.3f}")
    for relation, scores in treebank.relation_scores(pud).items():
        report(f"{relation}: precision, recall", "{:.2f} {:.2f}".format(*scores))
    reuters = bench.thesaurus("reuters")
    report("Dagan's neighbours", "{} of {}".format(*dagan.neighbors_found(reuters, bench.gold)))
    report("Dagan's shared contexts", "{} of {}".format(*dagan.contexts_found(reuters, bench.gold)))
    for row in reuters.pseudo_words(contexts=("combined", "classic")):
        report(f"pseudo-word error, {row.measure}, {row.contexts}", f"{row.figures['error']:.3f}")


def quality(bench: Bench) -> None:
    """P@10, SimLex and MEN, beside gensim's word2vec."""
    files = [bench.gold / name for name in GOLD]
    novels = b"".join(path.read_bytes() for path in sorted(bench.corpus("novels").iterdir()))
    (bench.scratch / "novels-in-one").mkdir(exist_ok=True)
    (bench.scratch / "novels-in-one" / "all.txt").write_bytes(novels)
    for corpus, measures in (
        ("wikipedia-1", ("recommended", "cosine:ppmi-discount", "minmax-mi", "avg-kl")),
        ("wikipedia-3", ("recommended",)),
        ("novels", ("recommended", "cosine:ppmi-discount")),
        ("novels-in-one", ("recommended",)),
        ("reuters", ("recommended", "cosine:ppmi-discount")),
    ):
        for measure in measures:
            lists, *ratings = (
                r.figures for r in bench.thesaurus(corpus).evaluate(files, [measure])
            )
            figures = lists["p_at_10"], *(each["rho"] for each in ratings)
            report(f"{corpus}, {measure}", "{:.3f} {:.3f} {:.3f}".format(*figures))
    for setting in SETTINGS:
        run = run_python("-m", "benchmarks.word2vec", setting, bench.lemma_file, bench.gold)
        figures = map(json.loads(run.output).get, GOLD)
        report(f"wikipedia-1, gensim {setting}", "{:.3f} {:.3f} {:.3f}".format(*figures))


def antonyms(bench: Bench) -> None:
    """The marks of likely opposites, against WordNet."""
    pairs = opposites.read_antonyms(bench.gold / "wordnet-antonyms.tsv")
    for corpus in ("wikipedia-1", "wikipedia-3", "reuters"):
        for name, figure in opposites.figures(bench.thesaurus(corpus), pairs).items():
            report(f"{corpus}, {name}", round(figure, 2))
