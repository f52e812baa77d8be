"""Texts in which "organ" has two senses. A document's name tells its sense."""

import random

MUSIC = ["piano", "violin", "flute"], ["played", "tuned", "heard"], ["concert", "choir", "melody"]
BODY = ["kidney", "liver", "lung"], ["removed", "cut", "healed"], ["hospital", "patient", "blood"]
OTHER = ["wagon", "cart", "truck"], ["drove", "loaded", "sold"], ["market", "road", "farm"]


def documents(kind, count, extra=()):
    nouns, verbs, topic = kind
    choose = random.Random(nouns[0]).choice
    return {
        f"{nouns[0]}{number}.txt": " ".join(
            f"They {choose(verbs)} the {noun} for the {choose(topic)}." for noun in (*nouns, *extra)
        )
        for number in range(count)
    }


def organs(body, music, other=30):
    ambiguous = documents(BODY, body, ["organ"]) | documents(MUSIC, music, ["organ"])
    return ambiguous | documents(OTHER, other)
