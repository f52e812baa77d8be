import ast
from collections import Counter


def test_no_class_name_is_used_twice(pytestconfig):
    modules = (pytestconfig.rootpath / "thesaurus_gui").rglob("*.py")
    nodes = (node for path in modules for node in ast.parse(path.read_bytes()).body)
    names = Counter(node.name for node in nodes if isinstance(node, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1] == []
