"""`thesaurus prepare`."""

import ast
from pathlib import Path

import thesaurus_gui
from tests.helpers import KITCHEN
from thesaurus_gui.engine.base.prepared import prepared_files


def test_every_kernel_is_compiled_and_a_thesaurus_is_indexed(cli, build):
    thesaurus = build(KITCHEN)
    assert cli("prepare", thesaurus.path).status == 0
    kernels = [
        f"{path.stem}.{node.name}"
        for path in Path(thesaurus_gui.__file__).parent.rglob("*.py")
        for node in ast.parse(path.read_bytes()).body
        if any(ast.unparse(d).startswith("kernel") for d in getattr(node, "decorator_list", ()))
    ]
    assert len(kernels) > 50
    assert [name for name in kernels if not prepared_files(f"kernels/{name}-*")] == []
    entries = {*thesaurus.path.glob("cache/*")}
    assert thesaurus.neighbors("soup") and thesaurus.sketch("soup") and thesaurus.find("hot soup")
    assert {*thesaurus.path.glob("cache/*")} == entries


def test_a_missing_thesaurus_is_named(cli, tmp_path):
    outcome = cli("prepare", tmp_path / "lost.thesaurus")
    assert outcome.status == 1 and "lost.thesaurus" in outcome.err
