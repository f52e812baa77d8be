"""After the set-up, nothing goes online."""

import os
import subprocess
import sys

from tests.helpers import KITCHEN, user_folders
from thesaurus_gui.engine.base.resources import cache_folder

# ONNX Runtime's telemetry is native code, which no hook sees. So the program is stopped before it
# can import that with the telemetry on.
WATCHED = """
import os, sys

def watch(event, arguments):
    is_runtime = event == "import" and arguments[0].startswith("onnxruntime")
    may_report = is_runtime and os.environ.get("ORT_DISABLE_TELEMETRY") != "1"
    # On Windows, `platform` asks for the machine's own name, which needs no network.
    is_online = event.startswith(("socket.connect", "socket.get", "socket.send"))
    if may_report or (is_online and event != "socket.gethostname"):
        print("Stopped at", event, arguments[:2], file=sys.stderr, flush=True)
        os._exit(1)

sys.addaudithook(watch)
from thesaurus_gui import Thesaurus, models

assert models(download=True).installed
assert Thesaurus.open(sys.argv[1]).suggest("The cook stirred the [soup].").used_model
assert "onnxruntime" in sys.modules and "huggingface_hub" not in sys.modules
"""


def test_the_models_open_no_connection_and_keep_no_telemetry(sentence_models, build, tmp_path):
    (home := tmp_path / "home").mkdir()
    homes = dict.fromkeys(["HOME", "USERPROFILE", "LOCALAPPDATA", "XDG_CACHE_HOME"], str(home))
    variables = os.environ | user_folders(home) | homes | {"THESAURUS_CACHE": str(cache_folder())}
    variables.pop("ORT_DISABLE_TELEMETRY", None)
    command = [sys.executable, "-c", WATCHED, build(KITCHEN).path]
    ended = subprocess.run(command, env=variables, capture_output=True, text=True)
    assert (ended.returncode, ended.stderr) == (0, "")
    # The telemetry would keep a device identifier and its events in a folder of Microsoft's.
    assert not [*home.rglob("*[Mm]icrosoft*"), *home.rglob("*onnxruntime*")]
    assert not [*home.rglob("*huggingface*")]
