number = { $value }
list-and = { $most } och { $last }
list-or = { $most } eller { $last }
list-more = { $count } till

rank-index =
    { $rank ->
        [15] Joker
        [14] E
        [13] K
        [12] D
        [11] Kn
       *[other] { $rank }
    }
rank-one =
    { $rank ->
        [15] joker
        [14] ess
        [13] kung
        [12] dam
        [11] knekt
        [10] tia
        [9] nia
        [8] åtta
        [7] sjua
        [6] sexa
        [5] femma
        [4] fyra
        [3] trea
       *[2] tvåa
    }
rank-many =
    { $rank ->
        [15] jokrar
        [14] ess
        [13] kungar
        [12] damer
        [11] knektar
        [10] tior
        [9] nior
        [8] åttor
        [7] sjuor
        [6] sexor
        [5] femmor
        [4] fyror
        [3] treor
       *[2] tvåor
    }
suit-name =
    { $suit ->
       *[S] spader
        [H] hjärter
        [D] ruter
        [C] klöver
    }
card-name = { $suit } { $rank }
card-copies = { $card } ({ $count })
card-run = { $low } till { $high }
card-count = { $count } kort

## Reading what was typed

refused-text-too-long = Det blev för långt: håll dig under { $most } tecken. `3xK` och `hjärter 4-9` sparar plats.
refused-unreadable-cards = Jag kan inte tolka ”{ $text }” som kort. Prova `spader kung`, `K K K`, `3xK`, `kungar` eller `hjärter 4-7`.
refused-unreadable-move = Jag kan inte tolka ”{ $text }” som ett drag. Prova `dra`, `ta 7 7`, `lägg K K K; kasta 4` eller `passa`.
refused-unreadable-target = Jag kan inte tolka ”{ $text }” som en kombination. Ange dess nummer eller namn, som i `> #2` eller `på knektarna`, eller skriv `> ny`.
refused-cut-short = Texten är avkortad, så det kan fattas kort. Välj draget i listan, eller ange alla korten.
refused-no-such-run = Ditt lag har ingen sådan sekvens.
refused-no-such-canasta = Ditt lag har ingen sådan canasta. Ange en ofärdig kombination med dess valör, som i `på knektarna`.
refused-cards-left = Så går du inte ut: du skulle ha { card-count } kvar.
refused-no-cards = Ange korten, till exempel `spader kung` eller `K K K`.
refused-one-discard = Kasta exakt ett kort, efter det du lägger ner.
refused-two-readings = ”{ $text }” kan tolkas på två sätt. Skriv { $choices }.
refused-which-cards = Det kan betyda { $choices }. Vilket menar du?
refused-which-meld = Det passar i mer än en kombination. Ange vilken: { $choices }.
refused-card-not-held =
    { $held ->
        [0] Du har inte { $card } på handen.
       *[other] Du har bara { held-count } { $card } på handen.
    }
refused-rank-not-held =
    { $held ->
        [0] Du har inga { $ranks } på handen.
        [1] Du har bara { $rank ->
            [ess] ett
           *[other] en
        } { $rank } på handen.
       *[other] Du har bara { held-count } { $ranks } på handen.
    }

## Writing a play so that it reads back. The notation must know these words.

target-new = ny
step-new = { $cards } ({ target-new })
step-top = översta kortet

refused-no-such-group = Ditt lag har ingen grupp med { $ranks }.

# The referee's refusals. $key is a path into the request, such as melds[0][1].

refused-line-too-long = Raden är längre än { $most } KiB.
refused-line-not-utf8 = Raden är inte UTF-8, från byte { $byte }. Spara filen som UTF-8.
refused-line-is-utf16 = Raden innehåller nollbyte, som i UTF-16 och UTF-32. Spara filen som UTF-8.
refused-line-blank = Raden är tom. Varje rad ska innehålla en förfrågan.
refused-line-is-array = Raden inleder en JSON-lista. Skriv varje förfrågan på en egen rad, utan hakparenteser runt dem, så som `jq -c '.[]'` gör.
refused-line-not-request = Raden inleder inget JSON-objekt: ”{ $text }”. Varje förfrågan ska stå hel på en rad, utan kommentarer.
refused-line-unfinished = Raden tar slut mitt i sin JSON. En avslutande parentes fattas, eller så är texten uppdelad på flera rader, som `jq -c` slår ihop.
refused-line-trailing-comma = Raden har ett överflödigt kommatecken i kolumn { $column }. Ta bort det.
refused-line-goes-on = Raden fortsätter efter sin förfrågan, i kolumn { $column }: ”{ $text }”. Varje rad ska innehålla en enda förfrågan.
refused-line-not-json = Raden är inte giltig JSON i kolumn { $column }, ”{ $text }”: { $reason }.
refused-line-beyond-json = Radens JSON är för djupt nästlad, eller har ett tal med tusentals siffror.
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
