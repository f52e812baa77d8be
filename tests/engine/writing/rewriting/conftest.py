from functools import partial

import pytest

from thesaurus_gui import Thesaurus

CORPUS = """J'aime cette maison. Je préfère cette ville. J'adore la mer. Il aime le train.
Il finit le travail. Il achève le travail. Il a un smartphone. Il voit une appli.
Il prend la route."""
ENTRIES = {
    "Verbe": "aimer préférer adorer haïr finir achever prendre rêver_de",
    "Nom": "maison habitation bâtiment immeuble hutte hôtel hangar voiture automobile élève "
    "camarade appli smartphone zorglube ami copain",
    "Adjectif": "grand énorme immense beau aigu perçant",
    "Adverbe": "très extrêmement",
}


@pytest.fixture(scope="session")
def suggest_in_french(tmp_path_factory):
    folder = tmp_path_factory.mktemp("french")
    (folder / "a.txt").write_text(CORPUS, encoding="utf-8")
    lines = [
        f"{word}|1\n({pos})|{words.replace(' ', '|').replace('_', ' ')}\n"
        for pos, words in ENTRIES.items()
        for word in words.split()
    ]
    (path := folder / "th_fr.dat").write_text("".join(["UTF-8\n", *lines]), encoding="utf-8")
    french = Thesaurus.build([folder / "a.txt"], folder / "T", language="fr", min_count=1)
    return partial(french.suggest, k=0, reference=path)
