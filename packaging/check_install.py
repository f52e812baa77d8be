"""Uses an installed Thesaurus GUI as a new user would: a bundle, or an environment's scripts.

    python3 packaging/check_install.py [--offline] FOLDER

FOLDER holds `thesaurus` and `thesaurus-gui`. They run from other folders, with an empty home and
no Python on the PATH. The window needs a display: on Linux, put `xvfb-run` in front.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

WORD, NEIGHBOR = "war", "conflict"
SAMPLE = "sample.thesaurus"
FRENCH_PAGE = "<p>Les élèves étudient la leçon. Les maîtres étudient la leçon à côté.</p>"
CASES = Path(__file__).absolute().parents[1] / "tests" / "cases" / "real"
NEED_A_LIBRARY = """survey.xlsx articles.parquet posts.jsonl.zst wiki-dump.xml paper.tex
    message.eml mojibake.txt hyperlink.rtf wiki-links.md"""
TIMEOUT = 600  # seconds
KEPT_VARIABLES = ("DISPLAY", "XAUTHORITY", "SYSTEMROOT", "PROCESSOR_ARCHITECTURE")
FOLDER_VARIABLES = ("HOME", "PATH", "TEMP", "USERPROFILE", "WIN_PD_OVERRIDE_LOCAL_APPDATA")


def require(holds: object, claim: str) -> None:
    print("ok    " if holds else "FAILED", claim, flush=True)
    if not holds:
        sys.exit(1)


class NewUser:
    def __init__(self, programs: Path, home: Path, is_offline: bool) -> None:
        home.mkdir()
        self.programs, self.home = programs, home
        self.said = ""  # The last program's standard error.
        self.prefix = [shutil.which("unshare"), "--map-root-user", "--net"] if is_offline else []
        self.variables = {name: os.environ[name] for name in KEPT_VARIABLES if name in os.environ}
        self.variables |= dict.fromkeys(FOLDER_VARIABLES, str(home)) | {"LANG": "C.UTF-8"}

    def run(self, program: str, *arguments: str | Path) -> str:
        started = time.perf_counter()
        ended = subprocess.run(
            [*self.prefix, self.programs / program, *arguments],
            cwd=tempfile.mkdtemp(dir=self.home),
            env=self.variables,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=TIMEOUT,
        )
        is_clean = ended.returncode == 0 and "Traceback" not in ended.stderr
        if not is_clean:
            print(ended.stderr)
        seconds = time.perf_counter() - started
        require(is_clean, f"{program} {arguments[0]} exits cleanly ({seconds:.1f} s)")
        self.said = ended.stderr
        return ended.stdout

    def compiled(self) -> dict[Path, int]:
        return {path: path.stat().st_mtime_ns for path in self.home.rglob("kernels/*")}


def use_command_line(user: NewUser) -> None:
    sample = user.home / SAMPLE
    user.run("thesaurus", "build", "--sample", "--jobs", "2", "-o", sample)
    [answer] = json.loads(user.run("thesaurus", "similar", sample, WORD, "--json"))
    require(NEIGHBOR in [each["word"] for each in answer["neighbors"]], f"it finds {NEIGHBOR}")
    atlas = json.loads(user.run("thesaurus", "atlas", sample, "-k", "200", "--json"))
    require(len(atlas["words"]) == 200 and len(atlas["themes"]) > 1, "it makes an atlas")
    suggested = user.run("thesaurus", "suggest", sample, f"They fought two [{WORD}s].", "--json")
    require(f"{NEIGHBOR}s" in suggested, "it inflects")
    if (user.programs / "_internal").is_dir():
        require("armed conflict" in suggested, "the bundle has WordNet's definitions")


def use_general_english(user: NewUser) -> None:
    suggested = user.run("thesaurus", "suggest", "builtin:english", "It was a [cold] night.")
    require("chilly" in suggested, "General English answers with no build")


def use_sentence_models(user: NewUser) -> None:
    """Only the bundle comes with them."""
    is_bundle = (user.programs / "_internal").is_dir()
    status = json.loads(user.run("thesaurus", "models", "--json"))
    require(status["installed"] == is_bundle, "it knows whether it has the sentence models")
    user.run("thesaurus", "suggest", "builtin:english", "She is a [bright] student.")
    require(("models --download" in user.said) != is_bundle, "it uses them, or offers them")
    require(not [*user.home.rglob("*onnxruntime*")], "ONNX Runtime keeps no telemetry")


def use_own_texts(user: NewUser) -> None:
    """Uses readers, word lists and exports. They load lazily, so a bundle may easily lack them."""
    page, made, export = (user.home / name for name in ("page.html", "own.thesaurus", "own.csv"))
    page.write_bytes(FRENCH_PAGE.encode("cp1252"))
    user.run("thesaurus", "build", page, "--language", "fr", "--min-count", "1", "-o", made)
    words = {each["word"] for each in json.loads(user.run("thesaurus", "words", made, "--json"))}
    require("élève" in words and "le" not in words, "it has French lemmas and stop words")
    user.run("thesaurus", "export", made, "--format", "csv", "-o", export)
    require("élève" in export.read_text(encoding="utf-8"), "it exports")
    files = [CASES / name for name in NEED_A_LIBRARY.split()]
    report = json.loads(user.run("thesaurus", "build", *files, "-o", made, "--json"))
    require(not report["skipped"], "it has the library for each format")


def use_window(user: NewUser) -> None:
    shown = user.run("thesaurus-gui", "--smoke-test", WORD)
    require(NEIGHBOR in shown, f"it opens General English, and shows {NEIGHBOR}")


def use_sample_in_window(user: NewUser) -> None:
    shown = user.run("thesaurus-gui", "--smoke-test", WORD, user.home / SAMPLE)
    require(NEIGHBOR in shown, f"it opens the sample, and shows {NEIGHBOR}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--offline", action="store_true", help="give them no network (Linux)")
    arguments = parser.parse_args()
    if arguments.offline and not shutil.which("unshare"):
        parser.error("--offline needs Linux's unshare")
    programs = arguments.folder.resolve()
    with tempfile.TemporaryDirectory(" é", ignore_cleanup_errors=True) as scratch:
        if is_bundle := (programs / "_internal").is_dir():  # A bundle must work wherever it is put.
            programs = shutil.copytree(programs, Path(scratch, "bundle"), symlinks=True)
        user = NewUser(programs, Path(scratch, "home"), arguments.offline)
        for use in (use_window, use_command_line):
            use(user)
            compiled = user.compiled()
            use(user)
            require(user.compiled() == compiled, "a second start compiles nothing")
            require(bool(compiled) != is_bundle, "only the bundle comes with its kernels")
        use_general_english(user)
        use_sentence_models(user)
        use_sample_in_window(user)
        use_own_texts(user)


if __name__ == "__main__":
    main()
