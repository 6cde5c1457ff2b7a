"""The words that people type for cards and moves, in English and Swedish, whatever their setting."""

# Each rank's short form, then its singular and its plural words.
_RANKS = {
    "a": ("ace ess äss esset ässet", "aces essen ässen"),
    "k": ("king kung kungen", "kings kungar kungarna"),
    "q": ("queen dam damen", "queens damer damerna"),
    "j": ("jack knave knekt knekten", "jacks knaves knektar knektarna"),
    "10": ("ten tia tio tian", "tens tior tiorna"),
    "9": ("nine nia nio nian", "nines nior niorna"),
    "8": ("eight åtta åttan", "eights åttor åttorna"),
    "7": ("seven sjua sju sjuan", "sevens sjuor sjuorna"),
    "6": ("six sexa sex sexan", "sixes sexor sexorna"),
    "5": ("five femma fem femman", "fives femmor femmorna"),
    "4": ("four fyra fyran", "fours fyror fyrorna"),
    "3": ("three trea tre trean", "threes treor treorna"),
    "2": ("two deuce tvåa två tvåan", "twos deuces tvåor tvåorna"),
    "jk": ("joker jokern", "jokers jokrar jokrarna"),
    "w": ("wild wildcard vild vilt vildkort vildkortet", "wilds wildcards vilda vildkorten"),
}
EVERY = "∀"  # marks a plural between the lexer's passes
PLURALS = {word: short for short, (_, many) in _RANKS.items() for word in many.split()}
RANK_WORDS = {word: short for short, (one, _) in _RANKS.items() for word in one.split()} | {
    word: short + EVERY for word, short in PLURALS.items()
}
NUMBERS = "two|three|four|five|six|seven|eight|nine|ten|två|tre|fyra|fem|sex|sju|åtta|nio|tio"
# Words for so many of one rank.
SETS = {2: "pair|couple|both|par|paret|båda", 3: "trio|triple|trips|triss|trissen|tretal", 4: "fyrtal"}
# Words between a count and what it counts.
PIECES = "st|stk|styck|stycken|pcs?|pieces?|copy|copies"
# Words between the ends of a range, which unlike "to" can never point to a meld.
THROUGH = "through(?: to)?|thru|until|up to|upp till|fram till|till och med|t o m|tom"

SUIT_SIGNS = {"♠": "S", "♥": "H", "♦": "D", "♣": "C"}
# English names the suit after the rank, Swedish before it.
SUITS_AFTER = {
    word + ending: sign
    for word, sign in {"spade": "♠", "heart": "♥", "diamond": "♦", "club": "♣"}.items()
    for ending in ("", "s")
}
SUIT_NAMES = {"spader": "♠", "hjärter": "♥", "hjarter": "♥", "ruter": "♦", "klöver": "♣", "klover": "♣"}
SUITS_BEFORE = SUIT_NAMES | {name[:2]: sign for name, sign in SUIT_NAMES.items()}
SHORTCODES = {f":{word}:": sign for word, sign in SUITS_AFTER.items()} | {
    ":black_joker:": " jk ",
    ":joker:": " jk ",
}
# Each alternative is a word that adds nothing to a move.
FILLERS = (
    "all|an|anyway|away|cards?|down|my|off|one|our|partner|please|ready to|the|top|your|"
    "alla|att|bort|din|draget|en|ett|ihop|kort|korten|kortet|min|mina|mitt|ned|ner|om lov|så här|"
    "vår|våra|ändå|översta"
)
# These part cards, though less firmly than a comma.
JOINERS = "and|plus|then|with|med|och|samt|sedan|sen"
PILE = "discard pile|pile|pack|hög|högen|kasthög|kasthögen|slänghögen"
STOCK = "stock|deck|talongen|draghögen|leken"
NEW = {"new", "ny", "nytt"}
# What a meld is called, where it is a target.
RUNS = "run|sequence|straight|samba|escaleran?|sekvens(?:en)?|svit(?:en)?|stegen?|samban"
WILDS = "wilds?|wild cards|bolivian?|vild|vilda(?: korten)?"
BOOKS = "books?|canastas?|canastan|canastor(?:na)?|bok(?:en)?"
GROUPS = "meld|group|set|grupp(?:en)?|kombination(?:en)?"
KINDS = {"natural": "clean|natural|rena?|naturliga?", "mixed": "dirty|mixed|orena?|blandade?"}
FINISHED = "finished|färdiga?"
UNFINISHED = "unfinished|ofärdiga?"
# What a label says in brackets of a play that dirties a canasta.
NOTES = (
    "makes a mixed canasta|makes a natural canasta mixed|makes a dirty book|dirties a clean book|"
    "ger en oren canasta|gör en ren canasta oren"
)

# Words that begin the label of a play, and mean only that melds follow.
LABELS = "open|canasta|samba|escalera|bolivia|book|reach the foot|öppna|nå foten"
# Phrases that stand for one of VERBS.
PHRASES = {
    "foot": "(?:pick[ -]?up|take|ta upp|ta)(?: your| my| the| din| min)? (?:foot|fot(?:en)?)",
    "take": "pick[ -]?up|(?:ta|plocka) upp",
    "meld": "lägga? (?:till|ut)",
    "ask": "(?:may|can) i(?= go out)|får jag(?= gå ut)",
    "out": "(?:to )?go[ -]out|gå ut",
}
VERBS = {
    word: verb
    for verb, words in {
        "draw": "draw dra",
        "take": "take ta plocka",
        "meld": "meld lay add merge put lägg lägga mäl mäla slå",
        "discard": "discard throw kasta släng slänga saka",
        "ask": "ask fråga",
        "yes": "yes ja",
        "no": "no nej",
        "pass": "pass passa",
        "answer": "answer svara",
        # Alone, only a table knows these: they are no whole moves.
        "out": "out gå-ut",
        "foot": "foot fot foten",
        "undo": "undo ångra",
    }.items()
    for word in words.split()
}
