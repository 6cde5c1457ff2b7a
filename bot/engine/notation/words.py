"""The words that people type for cards and moves, in English and Swedish, whatever their setting."""

# Each rank's short form, then its singular and its plural words.
_RANKS = {
    "a": ("ace ess äss", "aces essen"),
    "k": ("king kung kungen", "kings kungar kungarna"),
    "q": ("queen dam damen", "queens damer damerna"),
    "j": ("jack knave knekt knekten", "jacks knaves knektar knektarna"),
    "10": ("ten tia tio", "tens tior tiorna"),
    "9": ("nine nia nio", "nines nior niorna"),
    "8": ("eight åtta", "eights åttor åttorna"),
    "7": ("seven sjua sju", "sevens sjuor sjuorna"),
    "6": ("six sexa sex", "sixes sexor sexorna"),
    "5": ("five femma fem", "fives femmor femmorna"),
    "4": ("four fyra", "fours fyror fyrorna"),
    "3": ("three trea tre", "threes treor treorna"),
    "2": ("two deuce tvåa två", "twos deuces tvåor tvåorna"),
    "jk": ("joker jokern", "jokers jokrar jokrarna"),
}
EVERY = "∀"  # marks a plural between the lexer's passes
PLURALS = {word: short for short, (_, many) in _RANKS.items() for word in many.split()}
RANK_WORDS = {word: short for short, (one, _) in _RANKS.items() for word in one.split()} | {
    word: short + EVERY for word, short in PLURALS.items()
}

SUIT_SIGNS = {"♠": "S", "♥": "H", "♦": "D", "♣": "C"}
# English names the suit after the rank, Swedish before it.
SUITS_AFTER = {
    word + ending: sign
    for word, sign in {"spade": "♠", "heart": "♥", "diamond": "♦", "club": "♣"}.items()
    for ending in ("", "s")
}
SUITS_BEFORE = {"spader": "♠", "hjärter": "♥", "hjarter": "♥", "ruter": "♦", "klöver": "♣", "klover": "♣"}
SHORTCODES = {f":{word}:": sign for word, sign in SUITS_AFTER.items()} | {
    ":black_joker:": " jk ",
    ":joker:": " jk ",
}
# Each alternative is a word that adds nothing to a move.
FILLERS = "all|an|and|cards?|my|one|partner|pile|the|then|with|alla|en|ett|högen|kort|med|ner|och|sedan"
NEW = {"new", "ny", "nytt"}

VERBS = {
    word: verb
    for verb, words in {
        "draw": "draw dra",
        "take": "take ta",
        "meld": "meld lay add merge lägg lägga",
        "discard": "discard throw kasta släng",
        "ask": "ask fråga",
        "yes": "yes ja",
        "no": "no nej",
        "pass": "pass passa",
        # Only a table knows these: they are no whole moves.
        "out": "out gå-ut",
        "undo": "undo ångra",
        "answer": "answer svara",
    }.items()
    for word in words.split()
}
