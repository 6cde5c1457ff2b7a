## Reasons for hints that only Bolivia and Hand and Foot give.

reason-take-top-cards = The top { $count } cards of the pile are worth more to you than a draw.
reason-meld-wilds = Seven wilds in one meld make a bolivia, which scores far more than they would elsewhere.
reason-foot-meld = This empties your hand, so you pick up your foot and play on.
reason-foot-discard = Discarding your last card brings you your foot.
