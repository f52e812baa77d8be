"""Grammatical relations, read off a dependency tree."""

import re
from collections.abc import Iterator, Sequence

from ..language.relations import Link
from ..reading.document import Token
from .tree_schemes import Tree

_RELATIVE_PRONOUN = re.compile(
    r"whom?|which|that|d(?:er|ie|as|en)|welche[rsn]?|qu(?:i|e|['’])|che|dat|som|котор\w+"
)
_ACTIVE_PARTICIPLE = re.compile(r"(?:ing|ant|end|ndo|[щш](?:и[йемх]|ими|е[ейм]|его|ая|ую))$")
_SUBJECTS = ("nsubj", "nsubj:pass")
_OBLIQUES = ("obl", "obl:agent", "nmod")
_MAX_CONJUNCTS = 20  # Every two words of a list are linked, so a longer list is cut into parts.
# Per label: the relation, and the parts of speech that the dependent and the head may have.
_PLAIN = {
    "amod": ("adjective-of", ("a",), ("n",)),
    "compound": ("modifier-of", ("n",), ("n",)),
    "nmod": ("modifier-of", ("n",), ("n",)),  # Without a preposition, as a genitive is.
    "advmod": ("adverb-of", ("r", "a"), ("v", "a")),
    "xcomp": ("infinitive-of", ("v",), ("v",)),
    "compound:prt": ("particle-of", ("", "r", "a"), ("v",)),
}


def tree_links(sentence: Sequence[Token]) -> list[Link]:
    """The sentence's links. Its labels may be those of UD, or of spaCy's English or German."""
    links = _Clauses(sentence).links()
    return sorted({link for link in links if link.dependent != link.head})


class _Clauses(Tree):
    def __init__(self, sentence: Sequence[Token]) -> None:
        super().__init__(sentence)
        # Conjuncts are the words joined in a list such as "tea, milk and sugar". Each word gets its
        # whole list, in order. UD attaches all to the first, and spaCy each to the one before.
        self.conjuncts = [[word] for word in range(len(sentence))]
        for word, head in self.arcs():
            group = self.conjuncts[head]
            if self.labels[word] == "conj" and head < word and len(group) < _MAX_CONJUNCTS:
                group.append(word)
                self.conjuncts[word] = group

    def links(self) -> Iterator[Link]:
        for word, pos in enumerate(self.pos):
            if pos == "v":
                yield from self._verb_links(word)
            elif pos == "a":
                yield from (Link(word, noun, "predicate-of") for noun in self._described(word))
            for other in self.conjuncts[word]:
                if other < word and pos and pos == self.pos[other]:
                    yield Link(word, other, "and-or")
        for word, head in self.arcs():
            yield from self._modifier_links(word, head)

    def _modifier_links(self, word: int, head: int) -> Iterator[Link]:
        label = self.labels[word]
        if label.partition(":")[0] in ("nmod", "obl") and self._preposition(word):
            relation = {"n": "prep-object-of", "v": "verb-prep-object-of"}.get(self.pos[head])
            # In "he was king in 1900" the phrase depends on the noun, but belongs to the clause.
            is_other = self._is_agent(word) if self.pos[head] == "v" else label.startswith("obl")
            if relation and not is_other:
                for noun in self._nouns([word], head):
                    preposition = self._preposition(noun) if noun in self.conjuncts[word] else ""
                    yield Link(noun, head, f"{relation}:{preposition or self._preposition(word)}")
        elif label in _PLAIN:
            relation, dependents, heads = _PLAIN[label]
            if self.pos[head] in heads:
                shared = (other for other in self.conjuncts[word] if self.pos[other] in dependents)
                yield from (Link(other, head, relation) for other in shared)

    def _verb_links(self, verb: int) -> Iterator[Link]:
        clause = self._clause_with_subject(verb)
        subjects = self.children(clause, *_SUBJECTS)
        objects = self._objects(verb)
        agents = [word for word in self.children(verb, *_OBLIQUES) if self._is_agent(word)]
        nouns = self._nouns(subjects, clause)
        if not subjects and self._is_participle_on_noun(clause):
            nouns = [self.heads[clause]]
            is_active = objects or _ACTIVE_PARTICIPLE.search(self.tokens[verb].form.lower())
            is_passive = self._is_passive(verb) or not is_active
        else:
            # A verb with no object or auxiliary of its own shares the passive of the verb before
            # it: "was cooked and eaten", but not "was born in Rome and wrote books".
            is_bare = not objects and not self.children(verb, "aux")
            is_bare &= self.tokens[verb].tag in ("VERB", "VBN")
            is_passive = self._is_passive(verb) or (is_bare and self._is_passive(clause))
        yield from (Link(noun, verb, "object-of" if is_passive else "subject-of") for noun in nouns)
        yield from (Link(noun, verb, "object-of") for noun in self._nouns(objects, verb))
        yield from (Link(noun, verb, "subject-of") for noun in self._nouns(agents, verb))

    def _described(self, adjective: int) -> list[int]:
        """The nouns that the adjective is said of: "prices are high", "keep prices high"."""
        clause = self._clause_with_subject(adjective)
        if not self.children(clause, *_SUBJECTS) and self.labels[clause] == "xcomp":
            if (verb := self.heads[clause]) < 0:
                return []
            if objects := self.children(verb, "obj"):
                return self._nouns(objects, verb)
            clause = self._clause_with_subject(verb)
        return self._nouns(self.children(clause, *_SUBJECTS), clause)

    def _clause_with_subject(self, word: int) -> int:
        """The word if it has a subject, or else the nearest conjunct before it that has one.

        If none has, it is the first conjunct.
        """
        group = self.conjuncts[word]
        earlier = (other for other in reversed(group) if other <= word)
        return next((other for other in earlier if self.children(other, *_SUBJECTS)), group[0])

    def _objects(self, verb: int) -> list[int]:
        """The verb's own objects, or those it shares with the next: "buy and sell shares"."""
        for other in (verb, *self.conjuncts[verb]):
            objects = self.children(other, "obj")
            if other != verb:
                is_adjacent = abs(other - verb) <= 2
                objects = [word for word in objects if is_adjacent and word > max(verb, other)]
            if objects:
                return objects
        return []

    def _nouns(self, words: list[int], clause: int) -> list[int]:
        """The nouns among the words and their conjuncts. "Who" gives the noun it refers to."""
        first = self.conjuncts[clause][0]
        antecedent = self.heads[first] if self.labels[first] == "acl:relcl" else -1
        found: list[int] = []
        for word in words:
            if antecedent >= 0 and _RELATIVE_PRONOUN.fullmatch(self.tokens[word].form.lower()):
                found.append(antecedent)
            else:
                found += self.conjuncts[word]
        return [word for word in found if self.pos[word] == "n"]

    def _preposition(self, noun: int) -> str:
        """The noun's preposition, or "". Of "out of" it is the last word; "'s" does not count."""
        markers = self.children(noun, "case")
        markers += [word for marker in markers for word in self.children(marker, "fixed")]
        tokens = [self.tokens[word] for word in sorted(markers)]
        tokens = [token for token in tokens if token.tag not in ("PART", "POS", "PUNCT")]
        if not tokens:
            return ""
        last = tokens[-1]
        return (last.lemma if last.tag == "ADP" and last.lemma else last.form).lower()

    def _is_passive(self, verb: int) -> bool:
        return bool(self.children(verb, "nsubj:pass", "aux:pass", "obl:agent"))

    def _is_agent(self, noun: int) -> bool:
        if self.labels[noun] == "obl:agent":
            return True
        # Not every treebank labels the agent of a passive, so "by" is taken as a sign too.
        verb = self.heads[noun]
        is_passive = self._is_passive(verb) or self._is_participle_on_noun(verb)
        return is_passive and self._preposition(noun) == "by"

    def _is_participle_on_noun(self, verb: int) -> bool:
        noun = self.heads[verb]
        if self.labels[verb] != "acl" or noun < 0 or self.pos[noun] != "n":
            return False
        return self.pos[verb] == "v" and not self.children(verb, "mark", "aux", "case", *_SUBJECTS)
