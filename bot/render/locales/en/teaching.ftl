## Levels

option-level = level
    .about = How well the computer players play; normal unless you choose
choice-easy = Easy
choice-normal = Normal
choice-hard = Hard

## Hints

command-hint = hint
    .about = Get a suggested move, and the reason for it
option-hints = hints
    .about = Allow hints. Otherwise they are on, unless every player is a person
hints-unless-rated = With people in every seat, the game is rated and has no hints.
hints-on = Hints are on.
hints-off = Hints are off.
refused-hints-off = Hints are off at this table. A rated game has them only if it is made with the `hints` option.
button-hint = Hint
button-hinted = Play this
hint = **Hint:** { $move }.
reason-lesson = That is the lesson's next step.

move-draw = draw from the stock
move-pass = pass
move-take = take the pile with { $melds }
move-meld = meld { $melds }
move-ask = ask your partner, ready to { $move }
move-yes = answer yes
move-no = answer no

## Lessons

command-learn = learn
    .about = Learn to play, in about five minutes
lesson-name = Lesson
lesson-now = **Now:** { $move }.
lesson-nudge = That is a legal move, but this lesson needs another, so nothing was played. **Try this:** { $move }.

lesson-goal = **1 of 7 · A turn.** You and Computer 3 are partners, and score by laying down *melds*: three or more cards of one rank. Each turn you draw, meld if you wish, and discard.
lesson-red-three = You drew a **red three**. It was laid out for your side, where it is worth 100, and you got another card instead. End your turn with a card that you can spare.
lesson-draw-to-open = **2 of 7 · Opening.** A side's first melds must be worth 50 points together. Kings and eights are 10 each, so your three kings are not enough alone.
lesson-open = A third eight! Three kings and three eights make 60, so you can **open with two melds**. The ready-made play lays both.
lesson-pile-taken = **3 of 7 · Blocking.** Your partner built on your kings: melds belong to the side. But Computer 2 used your five to take the whole discard pile.
lesson-black-three = A **black three** on top blocks the pile for the next player, so it is always a safe discard.
lesson-draw-to-freeze = **4 of 7 · Freezing.** The pile is growing, and the other side could take it with any ace or five on top, since they have those melds.
lesson-freeze = Twos and jokers are *wild*: they stand in for any card. Discarding one **freezes** the pile, so that only a natural pair from the hand takes it. You hold two pairs.
lesson-take = **5 of 7 · Taking the pile.** A seven is on top, and you hold two. Meld the three of them instead of drawing, and the **whole pile** is yours.
lesson-after-take = Look at all those melds in waiting. There is no hurry to lay them down, so just end your turn.
lesson-draw-to-canasta = **6 of 7 · A canasta.** A meld of seven cards is a canasta, and a side needs one before it can end the deal. You have five kings down.
lesson-canasta = Your king and your wild two make seven: a *mixed* **canasta**, worth 300. With no wild it would be *natural*, and worth 500.
lesson-draw-to-go-out = **7 of 7 · Going out.** With a canasta, you can end the deal by playing your last card. Cards left in any hand count against that side.
lesson-ask = Everything fits, with one card to discard. Your partner still holds cards, so **ask partner** first. The answer binds you.
lesson-canasta-score = **The score.** A side gets its melded cards, canastas, red threes and 100 for going out, less the cards in its hands. A real game goes on, deal after deal, to 5,000.
    That is all you need. Start a game, and ask for a hint whenever you like; or take the short lesson in Samba.

lesson-samba-draw = **1 of 4 · Sequences.** Samba is Canasta with three packs and one big addition. You draw two cards a turn.
lesson-sequence = Besides groups, you can meld a **sequence**: three or more in a row in one suit, with no wilds. Ten to ace of hearts is worth 60, which opens.
lesson-sequence-take = **2 of 4 · The pile.** A top card that fits an end of your sequence takes the pile. It can never start a new sequence.
lesson-sequence-taken = Six hearts in a row. Your black three came back with the pile, so it can block again.
lesson-draw-to-samba = **3 of 4 · A samba.** One more heart, and the sequence is complete.
lesson-samba = Seven in a row is a **samba**. It scores 1,500, counts as a canasta, and is turned face down.
lesson-two-canastas = **4 of 4 · Going out.** In Samba you need two canastas. The samba is one, and you hold six sevens.
lesson-samba-out = The seventh seven makes your second canasta, and the rest fits too. Go out.
lesson-samba-score = **The score.** A samba is worth five mixed canastas, so sequences are worth waiting for. A group takes at most two wilds here, and a real game goes on to 10,000.
