"""Reports what `clicking` measures. That has its own process, since Qt would enlarge this one."""

import json

from thesaurus_gui import has_models

from .bench import Bench, report, run_python


def clicks(bench: Bench) -> None:
    """A click in the writer's text, with and without the sentence models."""
    if not has_models():
        report("the sentence models", "not installed (thesaurus models --download)")
        return
    run = run_python("-m", "benchmarks.clicking", bench.gold / "swords-dev.tsv")
    found = json.loads(run.output)
    for way in ("without", "with"):
        times = f"{found[f'{way}_median_ms']:.0f} ms, {found[f'{way}_p95_ms']:.0f} ms"
        report(f"{way} the models: median, 95th percentile", times)
    report("the ratio of the medians (the goal is at most 2.5)", f"{found['ratio']:.2f}")
    report("the memory that the models add", f"{found['memory_mb']:.0f} MB")
    loading = "{load_ms:.0f} ms, {stall_ms:.0f} ms".format_map(found)
    report("their loading, and the window's longest stall in it", loading)
