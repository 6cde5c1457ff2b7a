## `DIALECT-MESSAGE` replaces MESSAGE in a game with that dialect. A language has those that it needs.

## Hand and Foot

books-kind-name = { $kind ->
        [mixed] dirty book
        [bolivia] wild book
        [sevens] book of sevens
       *[natural] clean book
    }
books-one-of-kind = a **{ books-kind-name }**
books-offer-canasta = Book: { $melds }
books-offer-mixes = (makes a dirty book)
books-offer-spoils = (dirties a clean book)
books-warn-spoils = ⚠️ These melds dirty a clean book.
books-refused-no-such-canasta = Your side has no such book. Name an unfinished meld by its rank, as in `on the jacks`.
books-count-natural =
    { $count ->
        [one] 1 clean book
       *[other] { $count } clean books
    }
books-count-mixed =
    { $count ->
        [one] 1 dirty book
       *[other] { $count } dirty books
    }
books-count-others =
    { $count ->
        [one] 1 more book
       *[other] { $count } more books
    }
books-canastas-count =
    { $need ->
        [one] a book
       *[other] { $need } books
    }
books-need-canastas =
    { $count ->
        [one] 1 book
       *[other] { $count } books
    } to go out
books-score-natural =
    { $count ->
        [one] Clean book
       *[other] { $count } clean books
    }: { $points }
books-score-mixed =
    { $count ->
        [one] Dirty book
       *[other] { $count } dirty books
    }: { $points }
books-brief-canastas =
    { $value ->
        [one] one book
       *[other] { $value } books
    } to go out
books-brief-clean =
    { $value ->
        [0] no clean book needed
        [one] one clean book
       *[other] { $value } clean books
    } to go out
books-brief-dirty =
    { $value ->
        [0] no dirty book needed
        [one] one dirty book
       *[other] { $value } dirty books
    } to go out
books-refused-wild-on-canasta =
    { $room ->
        [0] No wild card may enter a finished book.
       *[other] That meld is { $room } short of a book, and takes no more wild cards than that.
    }
books-refused-take-strands = That take would leave you fewer than two cards, and you cannot go out yet.
books-refused-canastas-needed = Your side needs { books-canastas-count } to go out, and has { $have }. Keep one card to discard and one to hold.
books-refused-no-way-out = You cannot go out now: your side needs its books, and all your cards but one must be melded.
books-reason-meld-canasta = This finishes { $count ->
        [one] a book
       *[other] { $count } books
    }, for a bonus of { $points }.
books-reason-meld-group = Your { $ranks } are then { $count ->
        [one] 1 card
       *[other] { $count } cards
    } short of a book.
books-reason-meld-wild = This spends { $wilds ->
        [one] a wild
       *[other] { $wilds } wilds
    } on your { $ranks } ({ $unseen } unseen), which are then { $count ->
        [one] 1 card
       *[other] { $count } cards
    } short of a book.
books-reason-risk-canasta = { $card } gives the next player a book, and { $count ->
        [one] 1 card
       *[other] { $count } cards
    } from the pile.
books-reason-hold-clean = With no wild, your { $ranks } can still make a clean book, worth { $points } and not { $mixed }.
books-reason-threat = An opponent has the books to go out.
books-reason-stay-safely = Playing on leaves time to score more, and no opponent has the books to go out yet.
books-reason-answer-canasta = Your hand can finish books worth { $points } on your turn.
books-reason-answer-forgoes = A yes gives up the { $points } in books that your hand could finish.

## Bolivia

escalera-kind-name =
    { $kind ->
        [bolivia] bolivia
        [samba] escalera
        [mixed] mixed canasta
       *[natural] natural canasta
    }
escalera-one-of-kind =
    { $kind ->
        [bolivia] a **bolivia**
        [samba] an **escalera**
        [mixed] a **mixed canasta**
       *[natural] a **natural canasta**
    }
escalera-offer-samba = Escalera: { $melds }
escalera-score-samba =
    { $count ->
        [one] Escalera
       *[other] { $count } escaleras
    }: { $points }
escalera-rules-sequences = A sequence is three to seven naturals of one suit in a row, from four up to ace. Seven make an escalera (a samba), which counts as a canasta.
escalera-rules-score-samba = An escalera scores { $points }.
escalera-refused-take-strands = That take would leave you fewer than two cards, and you cannot go out yet.


escalera-lesson-wilds = **Wilds:** at most { $wilds } in a **group**, a meld of one **rank**, and never more wilds than naturals.
escalera-lesson-threes-canastas = **Red threes** score { $three } each, but cost { $three } each unless you end the deal with { $canastas } canastas.
escalera-reason-meld-sequence = Your run from { $low } to { $high } is then { $count ->
        [one] 1 card
       *[other] { $count } cards
    } short of an escalera.
books-offer-bolivia = Book: { $melds }
books-sheet-bolivia = Wild books
books-score-bolivia = { $count ->
        [one] Wild book
       *[other] { $count } wild books
    }: { $points }
books-refused-threes-never = Threes are never melded in this game. Discard one to block the pile.
books-reason-meld-wilds = Your wilds are then { $count ->
        [one] 1 card
       *[other] { $count } cards
    } short of a wild book.
books-brief-hand = { $value } cards in hand and foot
books-brief-clean-bonus = a clean book pays { $value }
books-brief-dirty-bonus = a dirty book pays { $value }
books-option-minimums = minimums
    .about = Opening minimums, deal by deal
books-option-clean-bonus = clean-bonus
    .about = A clean book pays (0 to 5,000)
books-option-dirty-bonus = dirty-bonus
    .about = A dirty book pays (0 to 5,000)
