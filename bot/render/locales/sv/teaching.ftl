## Levels

option-level = nivå
    .about = Hur bra datorspelarna spelar; normal om du inte väljer
choice-easy = Lätt
choice-normal = Normal
choice-hard = Svår
choice-expert = Expert

## Hints

command-hint = tips
    .about = Få ett förslag på drag, och skälet till det
option-hints = tips
    .about = Tillåt tips. Annars är de på, utom när alla spelare är människor
hints-unless-rated = Med människor på alla platser räknas partiet in i ratingen, och tipsen är avstängda.
hints-on = Tips är påslagna.
hints-off = Tips är avstängda.
refused-hints-off = Tipsen är avstängda vid det här bordet. Ligapartier och dagens giv har aldrig tips, och ett ratingparti bara om det skapas med alternativet `tips`.
button-hint = Tips
button-hinted = Spela draget
hint = **Tips:** { $move }.
reason-lesson = Det är lektionens nästa steg.

move-draw = dra från talongen
move-pass = passa
move-take = ta högen med { $melds }
move-meld = lägg ner { $melds }
move-ask = fråga om lov att gå ut så här: { $move }
move-yes = svara ja
move-no = svara nej

## The review of a deal.

button-review = Genomgång
review-title = **{ $table } · genomgång av giv { $number }**
review-decision = Beslut { $place } av { $count }, i ditt drag { $turn }
review-played = **Du valde:** { $move }.
review-better = **Expert hade valt:** { $move }.
review-fair = Expert dömer efter det du kunde se då, inte efter hur korten föll.
review-nothing = Expert har gått igenom { $count ->
        [one] ditt enda beslut
       *[other] dina { $count } beslut
    } med det du kunde se då, och hittade inget att invända mot.
review-no-moves = Det finns inget eget drag av dig sparat från den här given, så det finns inget att gå igenom.
refused-review-too-early = En giv kan gås igenom när den är slut.
