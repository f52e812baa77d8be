import pytest

from thesaurus_gui.engine.language.french import elides, gender_of


@pytest.mark.parametrize(
    ("sentence", "word", "expected"),
    [
        ("J'[aime] cette maison.", "préférer", "Je préfère cette maison."),
        ("J'[aime] cette maison.", "adorer", "J'adore cette maison."),
        ("Je [préfère] l’eau.", "aimer", "J’aime l’eau."),
        ("Il n'[aime] pas cela.", "préférer", "Il ne préfère pas cela."),
        ("Il la [préfère].", "adorer", "Il l'adore."),
        ("Il l'[aime].", "préférer", None),
        ("Il vient de le [finir].", "achever", "Il vient de l'achever."),
        ("Il vient de la [finir].", "achever", "Il vient de l'achever."),
        ("Il est las d'[aimer].", "haïr", "Il est las de haïr."),
        ("Il ne fait que [finir].", "achever", "Il ne fait qu'achever."),
        ("Fais-le [finir].", "achever", "Fais-le achever."),
        ("[Aime]-t-il le train ?", "prendre", "Prend-il le train ?"),
        ("[Aime]-t-il le train ?", "haïr", None),
        ("La [maison] brûle.", "habitation", "L'habitation brûle."),
        ("La [maison] brûle.", "hutte", "La hutte brûle."),
        ("La [maison] brûle.", "bâtiment", "Le bâtiment brûle."),
        ("L'[habitation] brûle.", "hangar", "Le hangar brûle."),
        ("L'[immeuble] brûle.", "maison", "La maison brûle."),
        ("L'[immeuble] brûle.", "smartphone", "Le smartphone brûle."),
        ("L'[ami] arrive.", "camarade", None),
        ("Il voit ce [bâtiment].", "hôtel", "Il voit cet hôtel."),
        ("Il voit cet [immeuble].", "hangar", "Il voit ce hangar."),
        ("Il voit cet [immeuble].", "habitation", "Il voit cette habitation."),
        ("Il voit ma [voiture].", "automobile", "Il voit mon automobile."),
        ("Il voit son [automobile].", "voiture", "Il voit sa voiture."),
        ("Il sort du [bâtiment].", "immeuble", "Il sort de l'immeuble."),
        ("Il sort de l'[immeuble].", "bâtiment", "Il sort du bâtiment."),
        ("Il sort de la [maison].", "hangar", "Il sort du hangar."),
        ("Il va jusqu'au [bâtiment].", "hôtel", "Il va jusqu'à l'hôtel."),
        ("À l'[hôtel], il dort.", "maison", "À la maison, il dort."),
        ("Il n'a pas de [maison].", "habitation", "Il n'a pas d'habitation."),
        ("Il voit la *[maison]*.", "habitation", "Il voit l'*habitation*."),
        ("C'est un vieux [copain].", "ami", "C'est un vieil ami."),
        ("C'est un bel [immeuble].", "bâtiment", "C'est un beau bâtiment."),
        ("C'est un [grand] immeuble.", "beau", "C'est un bel immeuble."),
        ("Il voit ce [grand] bâtiment.", "immense", "Il voit cet immense bâtiment."),
        ("Il voit l'[énorme] bâtiment.", "grand", "Il voit le grand bâtiment."),
        ("Il entend le son [aigu].", "perçant", "Il entend le son perçant."),
    ],
)
def test_the_words_around_a_french_replacement_fit_it(suggest_in_french, sentence, word, expected):
    found = {each.word.word: each.sentence for each in suggest_in_french(sentence).replacements}
    assert found and found.get(word) == expected


def test_h_and_y():
    mute = (
        "homme héroïne heure habiter hiver huile huître humain honneur hallucination yeux île œil"
    )
    heard = "héros honte haricot hasard haut hibou huit humer hurler haine yaourt onze train"
    assert [word for word in f"{mute} {heard}".split() if elides(word)] == mute.split()


def test_the_gender_of_a_noun_that_is_not_listed_comes_from_its_ending():
    assert [*map(gender_of, ("numérisation", "téléchargement"))] == ["Fem", "Masc"]


def test_in_italian_only_a_vowel_follows_an_elided_word(build):
    italian = build("L'amico dorme. L'ospite dorme. Il compagno dorme.", language="it")
    found = italian.suggest("L'[amico] dorme.").replacements
    assert [each.sentence for each in found] == ["L'ospite dorme."]
