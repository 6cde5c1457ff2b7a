## Why a hint suggests its move. Each is one sentence that is true of the position.

reason-draw-blocked = The pile is blocked, so you must draw.
reason-draw-no-take = Your cards cannot take the pile, so you must draw.
reason-draw-poor-pile = You could take the pile, but the stock is likely to give you more.
reason-pass = The stock is empty and you cannot take the pile.

reason-take-no-stock = The stock is empty, so only taking the pile keeps you playing.
reason-take-cards = The { $count } cards in the pile are worth more to you than a draw.
reason-take-opens = Taking the pile opens for your side, which needs { $minimum } points.
reason-take-canasta = Taking the pile finishes a canasta.
reason-take-sequence = { $card } brings your sequence closer to a samba.
reason-take-new-group = Taking the pile gives your side a new meld of { $ranks }.
reason-take-group = { $card } brings your { $ranks } closer to a canasta.

reason-open = These melds open with { $points } points, and you need { $minimum }.
reason-meld-canasta = This finishes a canasta, so its bonus is safe.

reason-discard-only = { $card } is all that you have left to discard.
reason-discard-black-three = A black three blocks the pile for the next player.
reason-discard-wild = A wild blocks the pile, and any other discard would cost you more.
reason-discard-freeze = A wild freezes the pile, and any other discard would cost you more.
reason-discard-spare = { $card } is the card that you have least use for.
reason-discard-known-pair = The next player picked up a pair of { $ranks } with the pile, so { $card } is the better discard.
reason-discard-their-meld = { $other } fits one of the next player's melds, so { $card } is the better discard.
reason-discard-no-pair = You can account for so many { $ranks } that the next player cannot hold a pair.
reason-discard-safer = { $card } risks less than { $other } if the next player is after the pile.
reason-discard-bait = The pile is so small that the next player would lose by taking it instead of drawing.

reason-out-last-card = You are down to your last card, and your side can go out.
reason-out-wins = Going out now should win the game.
reason-out-stock = The stock is nearly gone, so take the bonus for going out now.
reason-out-threat = An opponent has the canastas to go out, so get there first.
reason-out-prospects = Your side has too little to gain by playing on, so go out.
reason-out-catches = Your partner holds many cards, but the opponents have more to gain if you play on.
reason-stay-loses = You could go out, but that would most likely lose the game.
reason-stay-partner = You could go out, but your partner would be caught with { $count } cards.
reason-stay-prospects = You could go out, but your side has more to gain by playing on.
reason-ask = It is time to go out, and at this table you must ask your partner first.

reason-yes-stock = The stock is nearly gone, so let your partner go out.
reason-yes-threat = An opponent has the canastas to go out, so let your partner get there first.
reason-yes-little = Your hand costs { $points } points, too little to make your partner wait.
reason-no-canasta = You can finish a canasta on your turn, so ask your partner to wait.
reason-no-big-hand = You would be caught with { $points } points in your hand, so ask your partner to wait.
