## Levels

option-level = nivå
    .about = Hur bra datorspelarna spelar; normal om du inte väljer
choice-easy = Lätt
choice-normal = Normal
choice-hard = Svår

## Hints

command-hint = tips
    .about = Få ett förslag på drag, och skälet till det
option-hints = tips
    .about = Tillåt tips. Annars är de på, utom när alla spelare är människor
hints-unless-rated = Med människor på alla platser räknas partiet in i ratingen, och tipsen är avstängda.
hints-on = Tips är påslagna.
hints-off = Tips är avstängda.
refused-hints-off = Tips är avstängda vid det här bordet. Ett ratingparti har tips bara om det skapas med alternativet `tips`.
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
