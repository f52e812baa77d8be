import numpy as np

from scripts.training import perceptron
from scripts.training.labelling import treebank_sentences
from thesaurus_gui.engine.analysis.tagger import Tagger
from thesaurus_gui.engine.analysis.tagger_model import (
    END,
    MORE_TEMPLATES,
    START,
    TEMPLATES,
    offset_of,
)
from thesaurus_gui.engine.language.language import language_of
from thesaurus_gui.engine.language.tags import TAGS


def plain_tags(model, weights, words):
    """Adds up the weights of each word's features, one by one."""
    padded, history = [*START, *words, *END], [*model.tags, *START]
    fixed = dict(zip(model.keys, model.fixed_tags.tolist(), strict=True))
    tags = [START[1], START[0]]
    for at in range(2, len(words) + 2):
        last = history.index(tags[-1])
        features = [("bias", "", -1), ("i-1 tag", tags[-1], -1), ("i-2 tag", tags[-2], -1)]
        features += [("i tag+i-2 tag", tags[-2], last)]
        features += [("i-1 tag+i word", perceptron.key_maker("i word")(padded[at]), last)]
        for template in (*TEMPLATES[1:10], *MORE_TEMPLATES):
            key = perceptron.key_maker(template)(padded[at + offset_of(template)])
            features.append((template, key, -1))
        scores = sum(weights[feature] for feature in features if feature in weights)
        best = max(range(len(model.tags)), key=lambda tag: (scores[tag], tag))
        tags.append(model.tags[best if fixed.get(padded[at], -1) < 0 else fixed[padded[at]]])
    return tags[2:]


def test_a_trained_model_tags_well_and_as_its_weights_say(data):
    path = data / "treebanks" / "fr_gsd-ud-dev.conllu.gz"
    sentences = [
        [word[:2] for word in each] for each in treebank_sentences(path, language_of("fr"))
    ]
    model = perceptron.train(sentences[60:], more_templates=True)
    names = (*TEMPLATES, *MORE_TEMPLATES)
    features = ((names[t], model.keys[key], last) for t, key, last in model.features.tolist())
    weights = dict(zip(features, model.weights.astype(int), strict=True))
    tagger, right = Tagger(model), []
    for sentence in sentences[:60]:
        words = [word for word, _ in sentence]
        tokens = np.array([0, *range(2, len(words) + 2), 0], np.int32)
        tags = [TAGS[tag] for tag in tagger.tag(["", "", *words], tokens)[1:-1]]
        if all(word in model.keys or any(map(str.isalnum, word)) for word in words):
            assert tags == plain_tags(model, weights, words)
        right += (tag == gold for tag, (_, gold) in zip(tags, sentence, strict=True))
    assert np.mean(right) > 0.92
