"""The names that people give to columns, parts of speech and verdicts."""

import re
from collections.abc import Sequence
from functools import lru_cache
from unicodedata import combining, normalize

from ..judgements.entries.entry import STATUSES, VERDICTS

SKIP = "skip"
# What a column of a sheet can hold, and a title for each kind. Only exports have the last five.
COLUMN_KINDS = {
    "headword": "Headword",
    "pos": "Part of speech",
    "synonyms": "Synonyms",
    "antonyms": "Antonyms",
    "related": "Related words",
    "broader": "Broader words",
    "narrower": "Narrower words",
    "sense": "Sense",
    "definition": "Definition",
    "labels": "Usage labels",
    "example": "Example",
    "source": "Example's source",
    "note": "Note",
    "sense_note": "Sense's note",
    "status": "Status",
    SKIP: "Not read",
    "neighbor": "One neighbour",
    "neighbor_pos": "Neighbour's part of speech",
    "verdict": "Verdict",
    "added": "Added by hand",
    "named_by": "Sense named by",
}
# The columns that list several words in a cell, and the verdict that each gives its words.
WORD_LISTS = {
    "synonyms": "synonym",
    "antonyms": "antonym",
    "related": "related",
    "broader": "broader",
    "narrower": "narrower",
}


def _by_name(**names: str) -> dict[str, str]:
    return {name: meaning for meaning, listed in names.items() for name in listed.split(", ")}


# In English, French, German and Spanish. A plural in -s and the accents need no name of their own.
HEADINGS = _by_name(
    headword="word, headword, head word, entry, lemma, term, keyword, key word, key term, lexeme, "
    "main word, main term, main entry, base word, root word, entry word, target word, vocabulary, "
    "preferred term, preferred label, pref label, descriptor, concept, word or phrase, word list, "
    "mot, entrée, terme, vedette, mot vedette, lemme, mot clé, descripteur, terme préféré, "
    "vocabulaire, stichwort, stichwörter, wort, wörter, begriff, begriffe, eintrag, schlagwort, "
    "grundwort, ausdruck, benennung, vorzugsbenennung, deskriptor, terminus, vokabel, "
    "palabra, entrada, término, lema, vocablo, voz, palabra clave, término preferido, concepto",
    pos="pos, part of speech, parts of speech, word class, word type, lexical category, "
    "grammatical category, nature, catégorie grammaticale, classe grammaticale, "
    "partie du discours, wortart, wortklasse, categoría gramatical, clase de palabra, "
    "tipo de palabra, parte de la oración",
    synonyms="synonym, syn, synonym list, similar, similar word, similar term, near synonym, "
    "alternative, alternative word, alternative term, alternative label, alt label, hidden label, "
    "equivalent, alias, aliases, variant, non preferred term, uf, used for, use for, "
    "synonyme, équivalent, variante, mots similaires, employé pour, "
    "alternativen, ähnliche wörter, sinnverwandte wörter, benutzt für, "
    "sinónimo, alternativa, equivalente, palabras similares, usado por",
    antonyms="antonym, ant, opposite, opposite word, opposite term, antonyme, contraire, opposé, "
    "gegenteil, gegenteile, gegensatz, gegensätze, gegenwort, gegenwörter, gegenbegriff, "
    "gegenbegriffe, antónimo, contrario, opuesto",
    related="related, related word, related term, related concept, see also, rt, "
    "cross reference, associated word, associated term, voir aussi, terme associé, mot associé, "
    "mot lié, terme lié, mot apparenté, siehe auch, verwandt, verwandte, verwandter begriff, "
    "verwandte begriffe, verwandte wörter, véase también, ver también, relacionado, relacionada, "
    "término relacionado, palabra relacionada",
    broader="broader, broader term, broader word, broader concept, hypernym, hyperonym, bt, btg, "
    "parent, parent term, générique, terme générique, hyperonyme, oberbegriff, oberbegriffe, "
    "término general, términos generales, término genérico, hiperónimo",
    narrower="narrower, narrower term, narrower word, narrower concept, hyponym, nt, ntg, "
    "children, child term, spécifique, terme spécifique, hyponyme, unterbegriff, unterbegriffe, "
    "término específico, hipónimo",
    sense="sense, sense name, sens, acception, lesart, acepción, acepciones, sentido",
    definition="definition, def, meaning, gloss, description, explanation, signification, "
    "explication, bedeutung, bedeutungen, definitionen, beschreibung, erklärung, erläuterung, "
    "definición, definiciones, significado, descripción, explicación",
    labels="label, usage, usage label, register, style, registre, marque d'usage, étiquette, "
    "stil, stilebene, gebrauch, registro, marca, marca de uso, etiqueta",
    example="example, example sentence, sample sentence, usage example, example usage, sentence, "
    "exemple, phrase d'exemple, beispiel, beispiele, beispielsatz, beispielsätze, ejemplo",
    source="source, example source, quelle, quellen, fuente",
    note="note, comment, remark, usage note, scope note, editorial note, history note, sn, "
    "remarque, commentaire, note d'application, anmerkung, anmerkungen, bemerkung, bemerkungen, "
    "notiz, notizen, kommentar, hinweis, nota, comentario, observaciones, nota de alcance",
    sense_note="sense note",
    status="status, statut, état, estado",
    neighbor="neighbor, neighbour, candidate",
    neighbor_pos="neighbor pos, neighbour pos",
    verdict="verdict, relation, relationship, relation type, beziehung, relación",
    added="added",
    named_by="named by",
    # An entry has no place for these.
    skip="skip, id, no, nr, number, index, unnamed, uri, url, notation, rank, score, count, "
    "frequency, freq, date, created, modified, updated, editor, author, language, lang, level, "
    "page, pronunciation, ipa, etymology, translation, gender, plural, tt, top term, "
    "numéro, rang, fréquence, auteur, langue, prononciation, étymologie, traduction, genre, "
    "nummer, häufigkeit, datum, autor, bearbeiter, sprache, aussprache, herkunft, übersetzung, "
    "genus, frecuencia, fecha, idioma, pronunciación, etimología, traducción, género",
)
# These thesaurus codes are ambiguous, so they count only if a row has two or more.
_CODES = _by_name(
    synonyms="use, uf, ep, em, bf, bs, up",
    broader="bt, tg, ob",
    narrower="nt, ts, te, ub",
    related="rt, ta, tr, vb",
    note="sn, na, ne",
)
POS = _by_name(
    n="n, noun, nouns, proper noun, common noun, commonnoun, propn, substantiv, subst, nomen, nom, "
    "substantif, nom masculin, nom féminin, nm, nf, n.m, n.f, n. m, n. f, m, f, sustantivo, sust, "
    "nombre",
    v="v, vb, verb, verbs, phrasal verb, verbe, verbo, vt, vi, v.t, v.i, v. tr, v. intr, vtr, "
    "transitive verb, intransitive verb",
    a="a, adj, adjective, adjectives, adjektiv, adjectif, adjetivo",
    r="r, adv, adverb, adverbs, adverbe, adverbio",
    x="x, word, other, phrase, idiom, prep, preposition, conj, conjunction, pron, pronoun, det, "
    "determiner, interj, interjection, exclamation, préposition, conjonction, pronom, locution, "
    "präposition, konjunktion, pronomen, interjektion, preposición, conjunción, pronombre, "
    "interjección, locución",
)
_STATUS_NAMES = {"to do": "todo"} | {each: each for each in STATUSES}
# "skos:", a language tag, a remark in brackets, and a number.
_AROUND_A_HEADING = re.compile(
    r"^\w+:(?=[^\W\d])|@[\w-]+$|[(\[].*?[)\]]|\d+|[_ ](en|fr|de|es)$", re.I
)


def name_in(text: str) -> str:
    """The text as the tables of names would list it: "Adj." is "adj"."""
    return " ".join(normalize("NFKC", text).lower().replace("_", " ").split()).rstrip(".: ")


def heading_words(text: str) -> list[str]:
    """The words of a heading, in the singular and without accents."""
    letters = (c for c in normalize("NFKD", text) if not combining(c))
    words = re.findall(r"[^\W\d_]+", _AROUND_A_HEADING.sub(" ", "".join(letters).strip()).lower())
    return [word.removesuffix("s") if len(word) > 3 else word for word in words]


_KINDS = {"".join(heading_words(name)): kind for name, kind in HEADINGS.items()}


@lru_cache(4_096)
def kind_of(heading: str) -> str:
    """What a column with this heading holds, or "" if the heading is not known."""
    if re.search(r"[,;|]", _AROUND_A_HEADING.sub("", heading)):
        return ""
    return _KINDS.get("".join(heading_words(heading)), "")


def kinds_of(headings: Sequence[str]) -> list[str]:
    codes = [_CODES.get("".join(heading_words(each)), "") for each in headings]
    has_codes = sum(map(bool, codes)) > 1
    return [kind_of(each) or code * has_codes for each, code in zip(headings, codes, strict=True)]


def pos_named(text: str) -> str | None:
    return POS.get(name_in(text))


def status_named(text: str) -> str | None:
    return _STATUS_NAMES.get(name_in(text))


def verdict_named(text: str) -> str | None:
    """The verdict in a cell, which is "" for none. None if the text names no verdict."""
    if (name := name_in(text)) in ("none", *VERDICTS):
        return "" if name == "none" else name
    return WORD_LISTS.get(kind_of(text))
