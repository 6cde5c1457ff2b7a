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
review-cost = The difference is worth **about { $points } points**, judged by what you could see.
review-cost-game = **The game itself** was at stake.
review-praise = Well played, on your turn { $turn }
review-agreed = **Expert would do the same.**
review-nothing = Judged by what you could see, no choice of yours clearly cost points.
review-blameless = Judged by what you could see, no choice of yours was clearly to blame.
review-level = { $winner } and { $loser } were level in this deal, with { $points } each.
review-won = **{ $winner }** outscored { $loser } in this deal, { $won } to { $lost }.
review-margin = The biggest gain was on **{ $item }**, { $won } to { $lost }, a lead that dates from { $when }.
review-haul = They took { $won } cards from the pile to { $lost }, with **a pile of { $count } cards** on { $when }.
review-moment = { $name }'s turn { $turn }
review-game-won = This deal decided the game, and **you won it**, { $ours } to { $theirs }.
review-game-lost = This deal decided the game, and **you lost it**, { $ours } to { $theirs }.
review-no-moves = No move of your own is on record for this deal, so there is nothing to review.
refused-review-too-early = A deal can be reviewed once it is over.

## What a hint or a review says of a move. Each is a fact that the player's own view bears out.

reason-draw-blocked = The pile is blocked, so you must draw.
reason-draw-no-take = Your cards cannot take the pile, so you must draw.
reason-draw-instead = The stock brings { $draw ->
        [one] an unseen card
       *[other] { $draw } unseen cards
    }, where the pile would bring your hand { $count ->
        [0] nothing
        [one] 1 card
       *[other] { $count } cards
    }{ $wilds ->
        [0] {""}
        [one] , including 1 wild
       *[other] , including { $wilds } wilds
    }{ $ready ->
        [0] {""}
       *[other] , with { $ready } ready to meld
    }.
reason-draw-saves-wilds = Taking the pile would cost you { $count ->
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
    }{ $wilds ->
        [0] {""}
        [one] , including 1 wild
       *[other] , including { $wilds } wilds
    }{ $ready ->
        [0] {""}
       *[other] , with { $ready } ready to meld
    }.
reason-take-spends-wilds = It costs you { $count ->
        [one] a wild
       *[other] { $count } wilds
    }.
reason-take-spends-pair = It uses up your pair of { $ranks }, which could wait for a later pile.
reason-open = These melds open with { $points } points, and you need { $minimum }.
reason-meld-canasta = This finishes { $count ->
        [one] a canasta
       *[other] { $count } canastas
    }, for a bonus of { $points }.
reason-meld-group = Your { $ranks } are then { $count ->
        [one] 1 card
       *[other] { $count } cards
    } short of a canasta.
reason-meld-wild = This spends { $wilds ->
        [one] a wild
       *[other] { $wilds } wilds
    } on your { $ranks } ({ $unseen } unseen), which are then { $count ->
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
reason-hold-opening = Waiting to open keeps your cards for taking the pile.
reason-hold-clean = With no wild, your { $ranks } can still make a natural canasta, worth { $points } and not { $mixed }.
reason-hold-pair = This keeps a pair of { $ranks } in hand, which can take the pile.
reason-hold-cards = Holding { $cards } back leaves you more to discard from.
reason-hold-three = This saves { $card }, a safe discard, for a later turn.
reason-hold-wilds = This saves { $count ->
        [one] a wild
       *[other] { $count } wilds
    } for a later turn.
reason-foot-meld = This empties your hand, so you pick up your foot and play on.
reason-foot-discard = Discarding your last card brings you your foot.
reason-discard-lone = { $card } goes with nothing in your hand or your melds.
reason-discard-meldable = { $card } could have gone on one of your own melds.
reason-discard-black-three = A black three blocks the pile for the next player.
reason-discard-wild = The discard costs you a wild, but blocks the pile for the next player.
reason-discard-freeze = The discard costs you a wild, but freezes the pile, so that only a natural pair takes it.
reason-risk-none = The next player cannot take the pile with { $card }.
reason-risk-canasta = { $card } gives the next player a canasta, and { $count ->
        [one] 1 card
       *[other] { $count } cards
    } from the pile.
reason-risk-fits = { $card } fits the next player's melds, with { $count ->
        [one] 1 card
       *[other] { $count } cards
    } to take.
reason-risk-known-pair = The next player picked up a pair of { $ranks }, and there will be { $count ->
        [one] 1 card
       *[other] { $count } cards
    } to take.
reason-risk-known-one = The next player picked up one of the { $ranks }, and with a wild or another could take { $count ->
        [one] 1 card
       *[other] { $count } cards
    }.
reason-risk-one = The next player can take { $count ->
        [one] 1 card
       *[other] { $count } cards
    } with two { $ranks } ({ $unseen } unseen), or one and a wild.
reason-risk-pair = The next player needs a pair of { $ranks } ({ $unseen } unseen) to take { $count ->
        [one] 1 card
       *[other] { $count } cards
    }.
reason-risk-pair-begun = The next player picked up one of the { $ranks }, and another ({ $unseen } unseen) would take { $count ->
        [one] 1 card
       *[other] { $count } cards
    }.
reason-block-loses = With no stock and no way to take the pile, the next player must pass, and you lose the game.
reason-block-wins = With no stock and no way to take the pile, the next player must pass, and you win the game.
reason-out-wins = Going out now wins the game, whatever the others hold.
reason-out-loses = Going out now loses the game, whatever the others hold.
reason-out-likely-wins = With ordinary cards in the other hands, going out now wins the game.
reason-out-likely-loses = With ordinary cards in the other hands, going out now loses the game.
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
reason-stay-safely = Playing on leaves time to score more, and no opponent has the canastas to go out yet.
reason-stay-at-risk = Playing on leaves time to score more, at the risk that an opponent goes out first.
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
reason-take-dear-threes = The pile's threes cost { $points } if they stay in your hand.
reason-hold-unopened = Your side could open now, and cannot take the pile until it does.
reason-discard-red-three = A red three blocks the pile for the next player.
reason-discard-dear-three = Left in your hand, { $card } would cost { $points }.
