refused-no-such-group = Ditt lag har ingen grupp med { $ranks }.

# The referee's refusals. $key is a path into the request, such as melds[0][1].

refused-line-too-long = Raden är längre än { $most } KiB.
refused-line-not-utf8 = Raden är inte UTF-8.
refused-line-not-request = Raden är inte ett JSON-objekt med en ställning och drag.
refused-unknown-level = Det finns ingen sådan datorspelare. Nivåerna är: { $levels }.

# The rule's own refusal follows this one.
refused-position-invalid = "{ $key }" har ett ogiltigt värde.
refused-position-needs-object = "{ $key }" måste vara ett JSON-objekt.
refused-position-needs-list = "{ $key }" måste vara en lista.
refused-position-needs-text = "{ $key }" måste vara en sträng.
refused-position-needs-flag = "{ $key }" måste vara true eller false.
refused-position-needs-number = "{ $key }" måste vara ett heltal.
refused-position-needs-suits = "{ $key }" måste ange valör och färg för varje kort, till exempel K♠ eller 10♥.
refused-position-length = "{ $key }" måste ha { $need } element vid det här bordet, men har { $count }.
refused-position-range = "{ $key }" måste vara från 0 till { $high }.
refused-position-from-one = "{ $key }" måste vara 1 eller mer.
refused-position-choice = "{ $key }" måste vara något av: { $allowed }.
refused-position-house-rule = "{ $key }" anger en okänd husregel. Husreglerna är: { $allowed }.
refused-position-red-three-held = "{ $key }" innehåller en röd trea. Sådana har man aldrig på handen: ange den under "red_threes".
refused-position-red-threes-only = "{ $key }" får bara innehålla 3H och 3D.
refused-position-too-large = "{ $key }" innehåller fler än { $most } kort.
refused-position-list-too-long = "{ $key }" har fler än { $most } element.
refused-position-number-too-large = "{ $key }" får ha högst 15 siffror.
