refused-no-such-group = Your side has no group of { $ranks }.

# The referee's refusals. $key is a path into the request, such as melds[0][1].

refused-line-too-long = The line is longer than { $most } KiB.
refused-line-not-utf8 = The line is not UTF-8.
refused-line-not-request = The line is not a JSON object with a position and moves.
refused-unknown-level = There is no such computer player. The levels are: { $levels }.

# The rule's own refusal follows this one.
refused-position-invalid = "{ $key }" is not valid.
refused-position-needs-object = "{ $key }" must be a JSON object.
refused-position-needs-list = "{ $key }" must be a list.
refused-position-needs-text = "{ $key }" must be a string.
refused-position-needs-flag = "{ $key }" must be true or false.
refused-position-needs-number = "{ $key }" must be a whole number.
refused-position-needs-suits = "{ $key }" must give each card's rank and suit, such as KS or 10H.
refused-position-length = "{ $key }" must have { $need } entries at this table, and has { $count }.
refused-position-range = "{ $key }" must be from 0 to { $high }.
refused-position-from-one = "{ $key }" must be 1 or more.
refused-position-choice = "{ $key }" must be one of: { $allowed }.
refused-position-house-rule = "{ $key }" names an unknown house rule. The house rules are: { $allowed }.
refused-position-red-three-held = "{ $key }" holds a red three. Those are never held: list it under "red_threes".
refused-position-red-threes-only = "{ $key }" may hold only 3H and 3D.
refused-position-too-large = "{ $key }" holds more than { $most } cards.
refused-position-list-too-long = "{ $key }" has more than { $most } entries.
refused-position-number-too-large = "{ $key }" may have at most 15 digits.
