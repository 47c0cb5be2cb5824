"""The closed classes of English: the small words that stand around and between a card's own."""


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


ARTICLES = _set("a an the")
POSSESSIVES = _set("my your his her its our their one's someone's somebody's")
DETERMINERS = ARTICLES | POSSESSIVES | _set("some any this that these those another")
SUBJECTS = _set("i you he she it we they")
PERSONS = _set(
    "i you he she we they me him her us them someone somebody "
    "myself yourself himself herself itself oneself ourselves yourselves themselves"
)
"""The performer is "you" on the card, and any of these to those who watch."""

SHORT_TITLES = _set("mr mrs ms mx dr prof capt sgt lt st mt")
"""The dot after one of these ends no sentence."""

BE = _set("am is are was were be been being i'm you're he's she's it's we're they're that's who's there's im youre")
AUXILIARIES = BE | _set("do does did can could will would shall should may might must has have had i've i'd i'll")
FILLED_PAUSES = _set("um umm uh er erm err oh ooh ah eh hm hmm mm")
HESITATIONS = FILLED_PAUSES | {"like"}
EXCLAMATIONS = FILLED_PAUSES | _set(
    "ouch ow oof oops whoops yuck ugh ew eww yikes argh aw aww phew shh shush hey hi hello huh duh ha haha wow whoa "
    "yay hooray hurray oi ahem cheers blimey crikey gosh golly jeez damn darn yum bye yea"
)
DEGREES = _set("very really so too quite rather pretty super extremely even exactly actually just totally all bit")
CHATTER = _set(
    "maybe perhaps probably definitely ok okay yes yeah yep no nope wait hang sorry well right please got guess think "
    "know reckon mean say said kind sort type thing something one again mate guys dude obviously surely final answer"
)
"""What people say around a guess. On a card they are words like any other."""

PARTICLES = _set("up down out off on in over away back around about through along apart")
PREPOSITIONS = PARTICLES - {"back"} | _set("at to of for with from into onto by under across behind as")
CONJUNCTIONS = _set("and or but then if because")
LINKERS = _set("and who which that while whilst currently also busy likes loves enjoys keeps to")
"""What joins the parts of an identity: "a moose who likes flying a kite"."""

NEGATED_VERBS = _set(
    "isn't aren't wasn't weren't ain't don't doesn't didn't can't cannot couldn't won't wouldn't shouldn't mustn't "
    "hasn't haven't hadn't isnt arent wasnt werent aint dont doesnt didnt cant couldnt wouldnt hasnt havent"
)
NEGATIONS = NEGATED_VERBS | _set("not never without neither nor non hardly")

LIGHT_VERBS = {
    form: forms[0]
    for forms in map(
        str.split,
        (
            *("have has having had", "take takes taking took taken", "do does doing did done"),
            *("make makes making made", "give gives giving gave given", "go goes going went gone"),
            *("get gets getting got", "be being", "feel feels feeling felt"),
        ),
    )
    for form in forms
}
"""Each form of a verb that can leave the meaning to its object ("having a dream"), with its base."""

FUNCTION_WORDS = (
    DETERMINERS
    | SUBJECTS
    | PERSONS
    | AUXILIARIES
    | HESITATIONS
    | PREPOSITIONS
    | CONJUNCTIONS
    | NEGATIONS
    | _set("who which what where when why how there here no so too than")
)
FILLER = FUNCTION_WORDS | DEGREES | CHATTER
