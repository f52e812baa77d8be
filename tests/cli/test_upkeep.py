import json
import shutil

from tests.helpers import FIXTURES


def test_upgrade_then_verify(cli, tmp_path):
    path = shutil.copytree(FIXTURES / "format-1.thesaurus", tmp_path / "t")
    assert "no checksums" in cli("verify", path).err
    assert cli("upgrade", path, "--json").json == {"upgraded": True, "format_version": 2}
    assert "already has format 2" in cli("upgrade", path).out
    status, out, _ = cli("verify", path)
    assert (status, "no damage" in out) == (0, True)

    tokens = next(path.rglob("tokens.blocks"))
    tokens.write_bytes(b"\0" + tokens.read_bytes()[1:])
    name = tokens.relative_to(path).as_posix()
    status, out, err = cli("verify", path)
    assert (status, out) == (1, f"Damaged: {name}: block 0 fails its checksum\n")
    assert "Build the thesaurus again" in err
    status, out, _ = cli("verify", path, "--json")
    assert (status, [each["file"] for each in json.loads(out)["damaged"]]) == (1, [name])
