### A step is `lesson-TOPIC`, of at most three lines on a phone. It sets a term in bold where the
### lesson first uses it. An attribute named after a slip is said in place of `lesson-slip-KIND`.

command-learn = learn
    .about = Learn to play, in about five minutes
lesson-name = Lesson
lesson-now = **Now ({ $step }/{ $steps }):** { $move }.
lesson-nudge = Nothing was played. **Try this:** { $move }.
lesson-nudge-kept = Your correct melds are kept. **Try this:** { $move }.
lesson-do-then = { $first }, then { $last }
lesson-do-undo = take back { $cards }
lesson-do-take = take the pile
lesson-do-ask = ask your partner if you may go out
lesson-do-out = go out

## Why a move was wrong

lesson-slip-drew = A draw would pass up the pile, and you can take all of it.
lesson-slip-took = You may take the pile here, but the lesson needs the next card in the stock.
lesson-slip-unasked = That goes out without asking. It is allowed, but your partner's cards would count against you both.
lesson-slip-misplaced = You need { $cards } in another meld.
lesson-slip-extra = You may meld { $cards }, but the lesson saves that for a later turn.
lesson-slip-needed = Don't throw { $cards } away: you need it for a meld in this turn.
lesson-slip-unmelded = A discard ends your turn, and you had { $cards } left to meld.
lesson-slip-wild = { $cards } is wild, and too useful to throw away here.
lesson-slip-gift = The next player could add { $cards } to their { $ranks }, and take the whole pile.
lesson-slip-fits = { $cards } fits one of your melds, so it is worth keeping.
lesson-slip-pair = That would break up your { $ranks }. Cards that match are worth keeping.
lesson-slip-three = A black three is the safest card to discard, so save it until you need it.
lesson-slip-no-freeze = { $cards } would not freeze the pile. Only a wild discard does that.
lesson-slip-no-block = { $cards } would leave the pile open to the next player. A black three blocks it.
lesson-slip-spare = { $cards } would do in a real game, but this lesson is planned around another discard.
lesson-slip-other = That move is allowed, but this lesson needs another.

## What every lesson ends with

lesson-remember = Worth remembering
lesson-values = **Card values:** joker { $joker }, ace and two { $ace }, king to eight { $high }, seven to four and black three { $low }.
lesson-minimums = **The opening** needs more as your total grows: { $steps }. Below zero it needs { $least }.
lesson-minimum = { $minimum } from { $total } points
lesson-wilds = **Wilds:** at most { $wilds } in a { $sequences ->
        [0] meld
       *[1] group
    }, and never more wilds than naturals.
lesson-threes-meld = **Red threes** score { $three } each, but cost { $three } each if you end the deal with no meld.
lesson-threes-canastas = **Red threes** score { $three } each, but cost { $three } each unless you end the deal with { $canastas } sambas or canastas.
lesson-scoring = **The score** is your melded cards and bonuses, with { $out } for going out, less the cards left in hand. A real game goes on, deal after deal, to { $target }.

## Canasta

lesson-goal = Each turn starts with a new card. Draw it from the **stock**, the face-down cards.
lesson-red-three = A **red three** is laid out and replaced. It is -{ $three } until you lay down a set, then +{ $three }. Now **discard** one card onto the **pile**.
lesson-draw-to-open = You score by laying down **melds**: three or more cards of one **rank**, such as three kings or three eights. You are one eight short.
lesson-open = A third eight! A side's first melds, its **opening**, must be worth { $minimum }. Kings and eights are { $high } each, so you need all six.
    .unmelded = A discard ends your turn, so meld first. Your kings and eights together make the opening.
    .needed = You need { $cards } for the opening: it takes all three kings and all three eights.
lesson-pile-taken = Your partner added to your kings: a side shares its melds. Cog melded your five, and so got to **take the pile**, all of it.
lesson-black-three = A **black three** on top **blocks** the pile: the next player cannot take it. So it is always a safe discard.
lesson-draw-to-freeze = Twos and jokers are **wild**: in a meld they stand in for any rank. The cards from four up to ace are **natural**.
lesson-freeze = Discard your wild two and the pile is **frozen**: taking it needs a natural pair that matches the top card. You hold two pairs.
    .extra = That uses up your wild two. Discard it instead, to freeze the pile while you hold two pairs.
lesson-take = A seven is on top, and you hold a natural pair of sevens. Meld all three instead of drawing, and the whole pile is yours.
    .drew = A draw gives you one card. Your two sevens match the top card, and win you the whole pile.
lesson-after-take = Ten new cards! Your wild two is back, so the pile is no longer frozen. Your new melds can wait: just end your turn.
lesson-draw-to-canasta = A meld of seven cards is a **canasta**, and earns a big bonus. Your side has five kings down, and you hold a sixth.
lesson-canasta = Your king and your wild two make seven: a **mixed** canasta, worth { $mixed }. With no wild it would be a natural one, worth { $natural }.
    .unmelded = A discard ends your turn, and the kings still need { $cards } to become a canasta.
    .needed = Don't throw { $cards } away: the kings need it to become a canasta.
    .misplaced = Put { $cards } on the kings: only they can become a canasta now.
lesson-draw-to-go-out = With a canasta you may **go out**: play your last card. That ends this round, or **deal**, and cards still held count as minus.
lesson-ask = Everything fits, with a five to discard. Your partner still holds cards, so **ask** before you go out. You must follow the answer.
    .unmelded = That ends your turn with cards in hand. Meld all but the five, and you can go out.
    .needed = You need { $cards } to go out. Only the five is left over.
lesson-canasta-score = That is all you need for a real game. Ask for a hint whenever you like.

## Samba

lesson-samba-draw = In a turn you draw { $draw } cards from the face-down **stock**, may lay down **melds** (sets of cards), and **discard** one onto the **pile**.
lesson-sequence = Three or more in a row in one suit is a **sequence**. Your first melds, the **opening**, must be worth { $minimum }: your five high hearts will do.
    .unmelded = A discard ends your turn, so meld first. The sequence needs { $cards }.
    .needed = Don't throw { $cards } away: it belongs in your sequence of hearts.
    .no-block = { $cards } may yet become part of a meld. Your three fits no sequence, so let that go.
lesson-sequence-take = The top card of the pile fits the end of your sequence. Add it instead of drawing, and you **take the pile**, all of it.
    .drew = A draw would pass up the nine of hearts, which makes your sequence six cards long.
lesson-sequence-taken = Your **black three** came back with the pile. On top it **blocks** the pile: the next player cannot take it.
lesson-draw-to-samba = Twos and jokers are **wild**: they stand in for **natural** cards, four to ace. But never in a sequence, so hope for the eight of hearts.
lesson-samba = There it is! A sequence of seven is a **samba**, worth { $samba }. It takes no more cards, and is turned face down.
    .unmelded = A discard ends your turn, so meld first: { $cards } makes your sequence a samba.
    .needed = Don't throw { $cards } away: it makes your sequence a samba, worth { $samba }.
lesson-two-canastas = A **group** is a meld of one **rank**, such as your six sevens. Seven cards make it a **canasta**, worth { $natural }, or { $mixed } with a wild.
lesson-samba-out = With { $canastas } sambas or canastas in all, you may **go out**: play your last card and end this round, or **deal**. The new seven does it!
    .unmelded = That ends your turn with cards in hand. Meld all but the nine, and you go out.
    .needed = You need { $cards } to go out. Only the nine is left over.
    .misplaced = Keep all the sevens in one group: it takes seven cards to make a canasta.
lesson-samba-score = A samba is the biggest prize, so sequences are worth waiting for. In a real game, ask for a hint whenever you like.


## Bolivia

lesson-wild-meld = Twos and jokers are **wild**. Three or more make a **wild meld**, and yours are worth the { $minimum } that your first melds, the **opening**, need.
    .unmelded = A discard ends your turn, so meld first. The wild meld needs { $cards }.
    .three = A three is better thrown later: first let the lone four go.
lesson-draw-to-bolivia = A meld of seven cards is a **canasta**, and earns a big bonus. Your wild meld is one card short.
lesson-bolivia = Seven wilds are a **bolivia**, worth { $bolivia }! Then lose your **black three**: it **blocks** the pile, and would cost { $caught } in your hand.
    .unmelded = A discard ends your turn, so meld first: { $cards } makes your bolivia.
lesson-draw-to-escalera = A **sequence** is three or more in a row in one suit, all **natural**: no wilds. Seven make an **escalera**, worth { $samba }.
lesson-escalera-out = With { $canastas } canastas, one of them an escalera, you may **go out**: play your last card and end this round, or **deal**.
    .unmelded = That ends your turn with cards in hand. Meld all but the nine of clubs, and you go out.
    .needed = You need { $cards } to go out. Only the nine of clubs is left over.
lesson-bolivia-score = Nobody goes out without an escalera, so start one early. In a real game, ask for a hint whenever you like.

## Hand and Foot

lesson-books-open = A meld is three or more of one **rank**. Your first melds, the **opening**, must be worth { $minimum }: lay down your kings and eights.
    .unmelded = A discard ends your turn, so meld first. You still have { $cards } to lay down.
    .wild = Twos and jokers fit any meld, so keep { $cards }.
    .no-block = { $cards } can wait. Let the lone five go.
lesson-draw-to-book = Seven cards make a **book**. Twos and jokers are **wild**; a book with none, all **natural**, is **clean** and worth { $natural }.
lesson-foot = The seventh king! Meld your whole hand, and you pick up your **foot**: a second hand that has lain face down. Those melds are then final.
    .unmelded = A discard ends your turn. Meld { $cards } too, and you play on from your foot at once.
    .needed = A discard ends your turn. Meld { $cards } too, and you play on from your foot at once.
    .misplaced = Put the wild with the sevens, and keep the kings clean.
lesson-dirty-book = You play on with no new draw. Two eights and a wild finish a **dirty** book, one with wilds, worth { $mixed }. Add the sevens too.
    .misplaced = Put { $cards } on the eights, to finish that book.
lesson-books-take = A natural pair that matches the top card lets you **take the pile** instead of drawing. Up to { $buried } more cards come with it.
    .drew = Your two queens match the top card, and the cards under it are just what you need.
lesson-books-out = With a clean and a dirty book, you may **go out**: play the last card of your foot, and end this round, or **deal**.
    .unmelded = That ends your turn with cards in hand. Meld the fives and sixes, and you go out.
    .needed = That ends your turn with cards in hand. Meld the fives and sixes, and you go out.
lesson-do-foot = pick up your foot
lesson-minimums-by-deal = **The opening** needs more with each deal: { $steps }.
lesson-fewer-wilds = **Wilds:** at most { $wilds } in a meld, and always fewer than its naturals.
lesson-threes-always = **Red threes** score { $three } each. A **black three** is never melded, but **blocks** the pile.
lesson-scoring-deals = **The score** is your melded cards and bonuses, with { $out } for going out, less the cards left in hand and foot. A real game is { $deals } deals.
lesson-hand-and-foot-score = With a partner, both of you must reach the foot before either goes out. In a real game, ask for a hint whenever you like.
lesson-canasta-aim = **The aim:** outscore the other pair, by laying cards that match on the table. The computer player Bit is your partner: you are one **side**.
lesson-samba-aim = **The aim:** outscore your opponent, by laying cards that belong together on the table. Seven together earn the most.
lesson-bolivia-aim = { lesson-samba-aim }
lesson-hand-and-foot-aim = **The aim:** outscore your opponent, by laying cards that match on the table, and be first to play all of yours.
lesson-prompt-play = Tap a card's button to pick it.
lesson-over = **You went out, and the lesson is over.**
lesson-resumed = Your lesson goes on from where you left it.
button-start-over = Start over
button-first-game = Play a deal against the computer
button-other-lesson = Another lesson
