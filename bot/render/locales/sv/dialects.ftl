## `DIALECT-MESSAGE` replaces MESSAGE in a game with that dialect. A language has those that it needs.

## Hand and Foot

books-refused-take-strands = Då skulle du få färre än två kort kvar, och du kan inte gå ut än.

## Bolivia

escalera-kind-name =
    { $kind ->
        [bolivia] bolivia
        [samba] escalera
        [mixed] oren canasta
       *[natural] ren canasta
    }
escalera-one-of-kind = en **{ escalera-kind-name }**
escalera-offer-samba = Escalera: { $melds }
escalera-score-samba =
    { $count ->
        [one] Escalera
       *[other] { $count } escaleror
    }: { $points }
escalera-rules-sequences = En sekvens (svit) är tre till sju naturliga kort i följd i samma färg, från fyra upp till ess. Sju bildar en escalera (samba), som räknas som en canasta.
escalera-rules-score-samba = En escalera ger { $points }.
escalera-refused-take-strands = Då skulle du få färre än två kort kvar, och du kan inte gå ut än.


escalera-lesson-wilds = **Vilda kort:** högst { $wilds } i en **grupp**, kort av samma **valör**, och aldrig fler vilda än naturliga.
escalera-lesson-threes-canastas = **Röda treor** ger { $three } var, men kostar { $three } var om given tar slut innan du har { $canastas } canastor.
escalera-reason-meld-sequence = Din sekvens från { $low } till { $high } är då { $count } kort från en escalera.
books-kind-name = { $kind ->
        [mixed] oren canasta
        [bolivia] vild canasta
        [sevens] sjucanasta
       *[natural] ren canasta
    }
books-one-of-kind = en **{ books-kind-name }**
books-offer-bolivia = Canasta: { $melds }
books-sheet-bolivia = Vilda canastor
books-score-bolivia = { $count ->
        [one] Vild canasta
       *[other] { $count } vilda canastor
    }: { $points }
books-refused-threes-never = Treor läggs aldrig ner i det här spelet. Kasta en för att spärra högen.
books-reason-meld-wilds = Din vilda kombination är då { $count } kort från en vild canasta.
books-brief-hand = { $value } kort i hand och fot
books-option-minimums = minimum
    .about = Minimum för första lägget, giv för giv
