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
