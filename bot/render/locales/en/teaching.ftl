## Levels

option-level = level
    .about = How well the computer players play; normal unless you choose
choice-easy = Easy
choice-normal = Normal
choice-hard = Hard
choice-expert = Expert

## Hints

command-hint = hint
    .about = Get a suggested move, and the reason for it
option-hints = hints
    .about = Allow hints. Otherwise they are on, unless every player is a person
hints-unless-rated = With people in every seat, the game is rated and has no hints.
hints-on = Hints are on.
hints-off = Hints are off.
refused-hints-off = Hints are off at this table. League games and daily deals never have them, and a rated game only if it is made with the `hints` option.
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

## The review of a deal.

button-review = Review
review-title = **{ $table } · review of deal { $number }**
review-decision = Decision { $place } of { $count }, on your turn { $turn }
review-played = **You chose to** { $move }.
review-better = **Expert would** { $move }.
review-fair = Expert judges by what you could see then, and not by how the cards fell.
review-nothing = Expert looked at { $count ->
        [one] your one decision
       *[other] your { $count } decisions
    } with what you could see then, and found nothing that it clearly disagrees with.
review-no-moves = No move of your own is on record for this deal, so there is nothing to review.
refused-review-too-early = A deal can be reviewed once it is over.

## What a hint or a review says of a move. Each is a fact that the player's own view bears out.

reason-draw-blocked = The pile is blocked, so you must draw.
reason-draw-no-take = Your cards cannot take the pile, so you must draw.
reason-draw-instead = You could take the pile, but it would bring your hand { $count ->
        [one] 1 card
       *[other] { $count } cards
    }, with { $useful } wild or ready to meld. The stock brings { $draw } that nobody has seen.
reason-draw-saves-wilds = Taking it would cost you { $count ->
        [one] a wild
       *[other] { $count } wilds
    }.
reason-pass = The stock is empty and you cannot take the pile.
reason-pass-wins = Passing ends the deal and wins the game, whatever the others hold.
reason-pass-instead = You could take the pile, but with no stock left its { $points } points count against you unless you meld them.
reason-take-wins = With the pile you can win the game in this turn, whatever the others hold.
reason-take-no-stock = The stock is empty, so only taking the pile keeps the deal going.
reason-take-brings = The pile brings your hand { $count ->
        [one] 1 card
       *[other] { $count } cards
    }, with { $useful } wild or ready to meld.
reason-take-spends-wilds = It costs you { $count ->
        [one] a wild
       *[other] { $count } wilds
    }.
reason-open = These melds open with { $points } points, and you need { $minimum }.
reason-meld-canasta = This finishes { $count ->
        [one] a canasta
       *[other] { $count } canastas
    }, for a bonus of { $points }.
reason-meld-group = Your { $ranks } are then { $count ->
        [one] 1 card
       *[other] { $count } cards
    } short of a canasta.
reason-meld-sequence = Your run from { $low } to { $high } is then { $count ->
        [one] 1 card
       *[other] { $count } cards
    } short of a samba.
reason-meld-wilds = Your wilds are then { $count ->
        [one] 1 card
       *[other] { $count } cards
    } short of a bolivia.
reason-meld-points = The { $points } points that you meld count for you, and not against you.
reason-meld-spoils = The wild makes your canasta of { $ranks } a mixed one, which costs { $points }.
reason-hold-opening = You could open now. Waiting keeps those cards for taking the pile, but they count against you if the deal ends first.
reason-hold-pair = You could meld your { $ranks }, but a pair in hand can take the pile.
reason-hold-cards = You could meld { $cards } as well, but keep more to discard from this way.
reason-foot-meld = This empties your hand, so you pick up your foot and play on.
reason-foot-discard = Discarding your last card brings you your foot.
reason-discard-only = { $card } is all that you have left to discard.
reason-discard-lone = { $card } goes with nothing in your hand or your melds.
reason-discard-black-three = A black three blocks the pile for the next player.
reason-discard-wild = It costs you a wild, but blocks the pile for the next player.
reason-discard-freeze = It costs you a wild, but freezes the pile: only a natural pair takes it then, for your side too.
reason-discard-spares-pile = { $other } would have let the next player take the pile.
reason-discard-spares-canasta = { $other } would have given the next player a canasta.
reason-discard-spares-game = { $other } would have ended the deal, and lost you the game.
reason-risk-none = The next player cannot take the pile with { $card }.
reason-risk-canasta = **Risk:** { $card } gives the next player a canasta, and { $count ->
        [one] 1 card
       *[other] { $count } cards
    } from the pile.
reason-risk-fits = **Risk:** { $card } fits the next player's melds, with { $count ->
        [one] 1 card
       *[other] { $count } cards
    } to take.
reason-risk-known-pair = **Risk:** the next player picked up a pair of { $ranks }, and there will be { $count ->
        [one] 1 card
       *[other] { $count } cards
    } to take.
reason-risk-known-one = **Risk:** the next player picked up one of the { $ranks }, and with a wild or another could take { $count ->
        [one] 1 card
       *[other] { $count } cards
    }.
reason-risk-one = **Risk:** one of the { $ranks } and a wild, or a pair, would take { $count ->
        [one] 1 card
       *[other] { $count } cards
    }. Unseen { $ranks }: { $unseen }.
reason-risk-pair = **Risk:** a pair of { $ranks } would take { $count ->
        [one] 1 card
       *[other] { $count } cards
    }. Unseen { $ranks }: { $unseen }.
reason-risk-pair-begun = **Risk:** the next player picked up one of the { $ranks }, and another would take { $count ->
        [one] 1 card
       *[other] { $count } cards
    }. Unseen { $ranks }: { $unseen }.
reason-block-loses = With no stock and no way to take the pile, the next player must pass, and you lose the game.
reason-block-wins = With no stock and no way to take the pile, the next player must pass, and you win the game.
reason-out-wins = Going out now wins the game, whatever the others hold.
reason-out-loses = Going out now loses the game, whatever the others hold.
reason-out-scores = Going out scores { $points }, and catches your opponents with { $count ->
        [one] 1 card
       *[other] { $count } cards
    }.
reason-out-partner = Your partner is caught with { $count ->
        [one] 1 card
       *[other] { $count } cards
    }.
reason-ask-partner = Your partner would be caught with { $count ->
        [one] 1 card
       *[other] { $count } cards
    }, so ask first.
reason-threat = An opponent has the canastas to go out.
reason-stay-loses = You could go out, but that loses the game, whatever the others hold.
reason-stay-likely-loses = You could go out, but with ordinary cards in the other hands that loses the game.
reason-stay-safely = You could go out. Playing on leaves time to score more, and no opponent has the canastas to go out yet.
reason-stay-at-risk = You could go out. Playing on leaves time to score more, at the risk that an opponent goes out first.
reason-answer-likely-loses = Unless your partner's last cards score a lot, going out now loses the game.
reason-answer-stock = The stock is so short that you may get no other turn.
reason-answer-canasta = Your hand can finish canastas worth { $points } on your turn.
reason-answer-forgoes = A yes gives up the { $points } in canastas that your hand could finish.
reason-answer-hands = Your hand costs { $points } points if the deal ends now, and your opponents hold { $count ->
        [one] 1 card
       *[other] { $count } cards
    }.
reason-draw-unopened = Your side cannot take the pile until it has opened, so you must draw.
reason-draw-spares-threes = The pile's threes would cost { $points } if they stayed in your hand.
reason-take-dear-threes = Its threes cost { $points } if they stay in your hand.
reason-hold-unopened = You could open now. Until your side does, it cannot take the pile.
reason-discard-red-three = A red three blocks the pile for the next player.
reason-discard-dear-three = Left in your hand, it would cost { $points }.
