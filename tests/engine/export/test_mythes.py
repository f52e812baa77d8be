import shutil
import subprocess
from zipfile import ZipFile

import pytest
from lxml import etree

from thesaurus_gui.engine.export.mythes import _locales

LOOK_UP = r"""
#include <cstdio>
#include <cstring>
#include <mythes.hxx>
int main(int, char** arguments) {
  MyThes thesaurus(arguments[1], arguments[2]);
  mentry* meanings;
  int count = thesaurus.Lookup(arguments[3], strlen(arguments[3]), &meanings);
  for (int m = 0; m < count; m++)
    for (int s = 0; s < meanings[m].count; s++) puts(meanings[m].psyns[s]);
}
"""


@pytest.fixture(scope="module")
def look_up(tmp_path_factory):
    """Asks libmythes, the library inside LibreOffice."""
    if not shutil.which("c++"):
        pytest.skip("there is no C++ compiler")
    program = tmp_path_factory.mktemp("mythes") / "look-up"
    command = ["c++", "-x", "c++", "-", "-o", program, "-lmythes-1.2"]
    made = subprocess.run(command, input=LOOK_UP, capture_output=True, text=True)
    if made.returncode:
        pytest.skip(f"libmythes-dev is missing: {made.stderr[:200]}")

    def ask(extension, word):
        with ZipFile(extension) as archive:
            files = [archive.extract(f"th_en.{end}", extension.parent) for end in ("idx", "dat")]
        return subprocess.check_output([program, *files, word], encoding="utf-8").splitlines()

    return ask


def test_libmythes_finds_every_word(unjudged, neighbors, exported, look_up):
    path = exported(unjudged, "mythes")
    for word, others in neighbors.items():
        assert look_up(path, word.replace("|", "¦")) == [each.replace("|", "¦") for each in others]


def test_judgements(judged, exported, look_up):
    found = look_up(exported(judged, "mythes"), "copper")
    assert found[:4] == ["@Bobby & <i>", "zinc", "wood (antonym)", "metal (generic term)"]
    assert "straw" not in found


def test_readings_share_an_entry_and_long_lines_are_split(build, exported, look_up):
    thesaurus = build("They plan a trip. The plan failed.")
    many = [f"{number:0100}" for number in range(400)]
    thesaurus.judgements.add("plan/n", [*many, "long" * 100])
    thesaurus.judgements.add("plan/v", "intend")
    path = exported(thesaurus, "mythes", accepted_only=True)
    assert sorted(look_up(path, "plan")) == [*many, "intend"]


def test_the_extension_registers_its_files(unjudged, exported):
    with ZipFile(exported(unjudged, "mythes")) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    assert "R&D" in etree.fromstring(files["description.xml"]).findtext(".//{*}name")
    listed = etree.fromstring(files["META-INF/manifest.xml"]).xpath("//@*[contains(., 'xcu')]")
    registration = etree.fromstring(files[listed[0]])
    locations, kind, locales = (value.text.split() for value in registration.iter("value"))
    assert kind == ["DICT_THES"]
    assert {"en-GB", "en-US"} <= set(locales)
    for location in locations:
        assert files[location.removeprefix("%origin%/")].startswith(b"UTF-8\n")


def test_both_apostrophes_are_indexed(build, exported, look_up):
    thesaurus = build("They plan a trip.")
    thesaurus.judgements.add("o'clock", "hour")
    path = exported(thesaurus, "mythes", accepted_only=True)
    assert look_up(path, "o'clock") == look_up(path, "o’clock") == ["hour"]


@pytest.mark.parametrize("wanted", ["en-JM", "en-GH", "fr-MC", "pt-AO", "sr-Latn-RS"])
def test_the_varieties_are_libreoffices(wanted):
    language = wanted[:2]
    assert wanted in _locales(language)
    assert "en-EN" not in _locales(language)
