"""The entry point of both programs in the bundle. The executable's name tells them apart."""

import multiprocessing
import sys
from pathlib import Path

multiprocessing.freeze_support()  # A build's worker process runs here and exits, without Qt.

if Path(sys.executable).stem.lower() == "thesaurus":
    from thesaurus_gui.cli import main
else:
    from thesaurus_gui.gui import main

sys.exit(main())
