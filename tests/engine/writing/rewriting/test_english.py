"""How one given word is written into an English sentence. None means that it is left out."""

import pytest

from thesaurus_gui.engine.writing.marked import MarkedWord
from thesaurus_gui.engine.writing.rewriting.english import EnglishRewriter
from thesaurus_gui.engine.writing.rewriting.rewriter import edited


@pytest.fixture
def check(general):
    def check(sentence, word, expected):
        sources = general._sources()
        marked = MarkedWord(sources, sentence, None)
        offered = sources.word_named(word, marked.target.word.pos)
        rewrite = EnglishRewriter(sources.model, marked).rewrite(offered)
        assert (rewrite and edited(marked.sentence, rewrite.edits)) == expected

    return check


def cases(table):
    """Each line has a sentence, a word, and the new sentence or a dash."""
    rows = [line.strip().split(" | ") for line in table.strip().splitlines()]
    rows = [(sentence, word, None if new == "-" else new) for sentence, word, new in rows]
    return pytest.mark.parametrize(("sentence", "word", "expected"), rows)


@cases("""
    There was [a string of] thefts. | several | -
    There was [a string of] thefts. | a run of | There was a run of thefts.
    [A series of] attacks was reported. | repeated | -
    [A series of] attacks were reported. | several | Several attacks were reported.
    We saw [a series of] attacks. | several | We saw several attacks.
    There is [a lot of] sugar in it. | plenty of | There is plenty of sugar in it.
    There is [a lot of] sugar in it. | many | -
    There is [a lot of] sugar in it. | a large number of | -
    [A lot of] people came. | many | Many people came.
    [A lot of] people came. | much | -
    She has [plenty of] old friends. | a great deal of | -
    They keep [many] sheep. | numerous | They keep numerous sheep.
""")
def test_a_quantifier_suits_its_noun_and_verb(check, sentence, word, expected):
    check(sentence, word, expected)


@cases("""
    She has [walked] home. | go | She has gone home.
    Had she [selected] a leader? | choose | Had she chosen a leader?
    She'd never [noticed] the door. | see | She'd never seen the door.
    She’s just [picked] a winner. | choose | She’s just chosen a winner.
    Why has the price [dropped]? | fall | Why has the price fallen?
    Haven't the guests [departed] yet? | go | Haven't the guests gone yet?
    They have all [departed]. | go | They have all gone.
    He had, of course, [noticed] it. | see | He had, of course, seen it.
    They have washed and [consumed] it. | eat | They have washed and eaten it.
    He was caught and [punished]. | beat | He was caught and beaten.
    He was hurt and [grabbed] the rail. | take | He was hurt and took the rail.
    She had no money and [walked] home. | go | She had no money and went home.
    The window got [smashed]. | break | The window got broken.
    Was the vase [smashed]? | break | Was the vase broken?
    The leader [selected] by them won. | choose | The leader chosen by them won.
    Having [selected] a leader, we left. | choose | Having chosen a leader, we left.
    My laptop [crashed] during the call. | fall | My laptop fell during the call.
    This [resulted] from a fault. | arise | This arose from a fault.
    She felt her heart [beat] faster. | thump | She felt her heart thump faster.
    She had her hair [cut]. | trim | She had her hair trimmed.
    He [put] it there. | place | He placed it there.
    Did he [put] it there? | place | Did he place it there?
    He has [put] it there. | throw | He has thrown it there.
""")
def test_past_or_participle(check, sentence, word, expected):
    check(sentence, word, expected)


@cases("""
    He [begged] for mercy. | plead | He pleaded for mercy.
    She has [displayed] it. | show | She has shown it.
    He [imitated] her. | mimic | He mimicked her.
    The [in-laws] came. | sister-in-law | The sisters-in-law came.
    The [cattle] are grazing. | oxen | The oxen are grazing.
    The [cattle] are grazing. | kine | The kine are grazing.
    The [cattle] are grazing. | ox | The oxen are grazing.
    The [goats] are grazing. | sheep | The sheep are grazing.
    Two [senators] spoke. | congressman | Two congressmen spoke.
    Two [talks] were given. | lecture | Two lectures were given.
    Two [Germans] came. | European | Two Europeans came.
    Two [shirts] tore. | T-shirt | Two T-shirts tore.
""")
def test_no_form_is_invented(check, sentence, word, expected):
    check(sentence, word, expected)


@cases("""
    The [children]'s boots fit. | kid | The kids' boots fit.
    The [children’s] boots fit. | kid | The kids’ boots fit.
    The [ladies]' hats were new. | woman | The women's hats were new.
    The [ladies]’ hats were new. | girl | The girls’ hats were new.
    The <b>[ladies]</b>’ hats were new. | woman | The <b>women</b>’s hats were new.
    The [chief]'s car is red. | boss | The boss's car is red.
    He said 'the [ladies]' twice. | woman | He said 'the women' twice.
""")
def test_possessives(check, sentence, word, expected):
    check(sentence, word, expected)


@cases("""
    She carried three [bags] upstairs. | luggage | -
    She carried the [bags] upstairs. | luggage | She carried the luggage upstairs.
    The [facts] are clear. | information | -
    The [facts] of the case were clear. | evidence | -
    There are [facts] to check. | information | -
    One of the [tools] broke. | equipment | -
    A dozen [bags] arrived. | luggage | -
    A few [sheep] grazed. | goat | A few goats grazed.
    We saw many [chairs]. | furniture | -
    She made a [suggestion] to him. | proposal | She made a proposal to him.
    She offered a useful [suggestion]. | advice | She offered useful advice.
    Each [bag] was checked. | luggage | -
    She gave me good [advice]. | suggestion | She gave me good suggestions.
    How much [furniture] is there? | desk | -
    The [oxen] are grazing. | cow | The cows are grazing.
    The [police] are here. | officer | The officers are here.
    These [sheep] are fat. | goat | These goats are fat.
    This [sheep] is fat. | goat | This goat is fat.
    A [cow] is grazing. | cattle | -
    His [shirt] is dirty. | clothes | -
    He washed his [shirt]. | trouser | He washed his trousers.
    The [news] is bad. | report | The report is bad.
""")
def test_number(check, sentence, word, expected):
    check(sentence, word, expected)


@cases("""
    It Was A [Big] Mistake | enormous | It Was An Enormous Mistake
    Tale of a [Big] Dog in Town | enormous | Tale of an Enormous Dog in Town
    It was a <i>[cold]</i> night. | icy | It was an <i>icy</i> night.
    It was <b>a</b> **[cold]** night. | icy | It was <b>an</b> **icy** night.
    It was a \\emph{[cold]} night. | icy | It was an \\emph{icy} night.
    Take Vitamin A [Daily] Now | often | Take Vitamin A Often Now
""")
def test_articles(check, sentence, word, expected):
    check(sentence, word, expected)


@cases("""
    It [consists] of three steps. | exist | -
    It [consists] of three steps. | comprise | It comprises three steps.
    It [consists] mainly of water. | contain | It contains mainly water.
    It [consists] of three steps. | make up | -
    It [comprises] three steps. | consist | It consists of three steps.
    He [apologised] for the delay. | excuse | He excused the delay.
    We [depend] on you. | rely | We rely on you.
    We [depend] upon you. | count on | We count upon you.
    We [depend] on you. | trust | We trust you.
    We [depend] on you. | base | -
    She [provided] him with food. | give | She gave him food.
    She [objected] to it. | oppose | She opposed it.
    He [participated] in it. | take part | He took part in it.
    We [believe] in you. | rely | We rely on you.
    He [looked] at the map. | watch | He watched the map.
    They [accused] him of theft. | charge | They charged him with theft.
    He was [accused] of theft. | blame | He was blamed for theft.
    She is [fond] of cats. | keen | She is keen on cats.
    She is [fond] of cats. | affectionate | -
    She is [able] to swim. | capable | -
    It is too [cold] to swim. | icy | It is too icy to swim.
""")
def test_prepositions(check, sentence, word, expected):
    check(sentence, word, expected)


@cases("""
    They [charged] me fifty euros. | accuse | -
    They [charged] me fifty euros. | bill | They billed me fifty euros.
    She [gave] him a book. | provide | She provided him with a book.
    They [let] him go. | allow | They allowed him to go.
    She [told] him to go. | say | -
    The app [keeps] freezing. | maintain | -
    He [tried] to leave. | test | -
    She [seems] happy. | happen | -
    They [raised] the price. | rise | -
    The price was [raised]. | arrive | -
    It [happened] yesterday. | look at | -
    That is the book I [bought]. | purchase | That is the book I purchased.
""")
def test_complements(check, sentence, word, expected):
    check(sentence, word, expected)


@pytest.mark.parametrize(
    ("sentence", "key"),
    [
        ("We rented a [flat] above the bakery.", "flat/n"),
        ("She paid the [fine] on time.", "fine/n"),
        ("He is a [regular] at the pub.", "regular/n"),
        ("It has a [flat] roof.", "flat/a"),
        ("It has a [flat], grey roof.", "flat/a"),
        ("It was a little [dry] today.", "dry/a"),
        ("We ordered a [light] lunch.", "light/a"),
        ("We built a [stone] wall.", "stone/n"),
        ("The manager [books] the room.", "book/v"),
        ("[Water] the plants daily.", "water/v"),
    ],
)
def test_the_part_of_speech(general, sentence, key):
    assert MarkedWord(general._sources(), sentence, None).target.word.key == key


@pytest.mark.parametrize(
    ("sentence", "wanted", "own"),
    [
        ("We met at the [café] today.", "coffeehouse", {"cafe", "cafes", "cafés"}),
        ("The [cafés] were shut.", "coffeehouses", {"cafe", "cafes", "café"}),
        ("It was a [cliché] of the worst sort.", "platitude", {"cliche", "clichés"}),
        ("She was [naïve].", "gullible", {"naive"}),
        ("The [app] keeps freezing.", "application", {"apps"}),
    ],
)
def test_a_word_gets_others_and_never_itself(general, sentence, wanted, own):
    texts = {each.text for each in general.suggest(sentence, k=0).replacements}
    assert wanted in texts and not own & texts


@pytest.mark.parametrize(
    ("sentence", "wanted"),
    [
        ("I was [tired of] waiting.", "I was sick of waiting."),
        ("She is [fond of] dogs.", "She is keen on dogs."),
        ("She was [fed up with] it.", "She was bored with it."),
        ("They are [keen on] the game.", "They are interested in the game."),
    ],
)
def test_a_phrase_that_holds_its_preposition_is_replaced_with_one(general, sentence, wanted):
    found = general.suggest(sentence, k=0).replacements
    assert wanted in [each.sentence for each in found]
    assert sentence.replace("[", "").replace("]", "") not in [each.sentence for each in found]
    assert all(" " in each.text or each.text == "into" for each in found)
