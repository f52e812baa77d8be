"""Converts spaCy's English and German trees to Universal Dependencies (UD).

Only the parts of a tree that our relations depend on are converted.
"""

from collections.abc import Iterator, Sequence

from ..language.tags import POS_OF_TAG
from ..reading.document import Token

_RENAMED = {
    # spaCy's English labels, and the first version of UD.
    "dobj": "obj",
    "nsubjpass": "nsubj:pass",
    "auxpass": "aux:pass",
    "nn": "compound",
    "poss": "nmod:poss",
    "prt": "compound:prt",
    "relcl": "acl:relcl",
    "rcmod": "acl:relcl",
    "acomp": "xcomp",
    "oprd": "xcomp",
    "nmod:agent": "obl:agent",
    # The labels of the TIGER treebank, which spaCy's German pipelines use.
    "sb": "nsubj",
    "oa": "obj",
    "ag": "nmod",
    "pd": "xcomp",
    "rc": "acl:relcl",
    "svp": "compound:prt",
    "sbp": "agent",
    "cj": "conj",
    "cd": "cc",
    "mo": "advmod",
}


class Tree:
    """Each word's head and label, in UD's scheme. A cycle in the given heads is cut."""

    def __init__(self, sentence: Sequence[Token]) -> None:
        self.tokens = sentence
        self.pos = [POS_OF_TAG.get(token.tag, "") for token in sentence]
        self.heads = [token.head if 0 <= token.head < len(sentence) else -1 for token in sentence]
        self.labels = [_RENAMED.get(label := t.dependency.lower(), label) for t in sentence]
        self._cut_cycles()
        self._lift_german_verbs()
        self._lift_objects_of_prepositions()
        self._cut_cycles()
        self._children: list[list[int]] = [[] for _ in sentence]
        for word, head in self.arcs():
            self._children[head].append(word)

    def arcs(self) -> Iterator[tuple[int, int]]:
        return ((word, head) for word, head in enumerate(self.heads) if head >= 0)

    def children(self, head: int, *labels: str) -> list[int]:
        return [word for word in self._children[head] if self.labels[word] in labels]

    def _cut_cycles(self) -> None:
        reached_from = [-1] * len(self.heads)
        for start in range(len(self.heads)):
            word = start
            while word >= 0 and reached_from[word] < 0:
                reached_from[word] = start
                word = self.heads[word]
            if word >= 0 and reached_from[word] == start:
                self.heads[word] = -1

    def _lift_german_verbs(self) -> None:
        """Makes the main verb the head of its clause, where TIGER has the auxiliary.

        In "A and B", it also attaches B to A, where TIGER attaches it to "and".
        """
        heads, labels, tokens = self.heads, self.labels, self.tokens
        for word, head in self.arcs():
            if labels[word] == "conj" and tokens[head].dependency == "cd":
                heads[word] = heads[head]
            elif labels[word] == "nk":
                is_object = tokens[head].tag == "ADP"
                labels[word] = "pobj" if is_object else "amod" if self.pos[word] == "a" else "dep"
        for verb in [word for word, _ in self.arcs() if labels[word] == "oc"]:
            is_passive = False
            while self.pos[verb] == "v" and labels[verb] == "oc" and heads[verb] >= 0:
                auxiliary = heads[verb]
                if tokens[auxiliary].tag != "AUX":
                    is_finite = ("nsubj", verb) in zip(labels, heads, strict=True)
                    labels[verb] = "ccomp" if is_finite else "xcomp"
                    break
                # "werden" makes a passive with a participle, and a future with an infinitive.
                is_participle = tokens[verb].form.lower() != tokens[verb].lemma.lower()
                is_passive |= is_participle and tokens[auxiliary].lemma == "werden"
                heads[verb], labels[verb] = heads[auxiliary], labels[auxiliary]
                heads[:] = [verb if head == auxiliary else head for head in heads]
                heads[auxiliary], labels[auxiliary] = verb, "aux:pass" if is_passive else "aux"

    def _lift_objects_of_prepositions(self) -> None:
        """Makes a noun the head of its preposition. spaCy has it the other way round."""
        heads, labels = self.heads.copy(), self.labels.copy()
        for noun, preposition in enumerate(heads):
            if labels[noun] != "pobj" or preposition < 0:
                continue
            top = preposition  # Climbs to the first preposition, as in "out of".
            while heads[top] >= 0 and self.tokens[heads[top]].tag in ("ADP", "IN"):
                top = heads[top]
            self.heads[noun] = heads[top]
            self.labels[noun] = "obl:agent" if labels[top] == "agent" else "nmod"
            self.heads[preposition], self.labels[preposition] = noun, "case"
