hand-title = Din hand · { card-count }
hand-empty = Alla dina kort ligger i utkastet.
hand-fresh = Nytt: { $cards }
hand-from-pile = Nytt: { card-count } från högen

draft-melds = **Utkast:** { $melds }
draft-points = { $points } poäng
draft-opening =
    Första lägget: { $points } poäng ({ $minimum } krävs){ $short ->
        [0] . Det räcker.
       *[other] . Det fattas { $short }.
    }
draft-picked = **Valt:** { $cards }
draft-discard = **Kastas sist:** { $card }

step-onto = { $cards } på { $meld }
step-merge = #{ $source } ihop med #{ $target }
step-discard = kasta { $card }

## Ready-made plays, as the labels of buttons and menu entries

menu-plays =
    { $count ->
        [one] 1 förslag
       *[other] { $count } förslag
    }
menu-plays-cut = { $shown } av { $count } förslag. Välj valörer för fler
complete-more = … och fler: skriv mer för att se dem
offer-take = Ta högen: { $melds }
offer-out = Gå ut: { $melds }
offer-open = Öppna: { $melds }
offer-canasta = Canasta: { $melds }
# With step-merge this reads "Slå #1 ihop med #2".
offer-merge = Slå { $melds }
offer-add-all = Lägg alla: { $melds }
offer-add = Lägg { $melds }
offer-new = Lägg { $melds }
# Notes on a label. The notation must know these words.
offer-mixes = (ger en oren canasta)
offer-spoils = (gör en ren canasta oren)

## What can be done now

prompt-draw = **Din tur.**
prompt-no-stock = **Din tur.** Talongen är slut.
prompt-can-take = Du kan ta högen ({ card-count }).
prompt-build-first = Välj korten som ska läggas ihop med { $card }, och var de ska ligga. Ingen ser något förrän du tar högen.
prompt-build-more = Lägg fler kombinationer om du vill, och ta sedan högen.
prompt-play = Välj en valör att kasta eller lägga ner.
prompt-picked = Tryck igen för fler.
prompt-suit = Vilken färg?
prompt-suit-or-discard = Välj färg att lägga ner, eller kasta.
prompt-last-cards = **Sista korten:** { $how }
prompt-out = **Med det här går du ut.**
prompt-held = **Med det här går du ut.** Gå ut direkt, eller fråga om lov först. Svaret är bindande.
prompt-must-ask = **Med det här går du ut.** Vid det här bordet måste du fråga om lov först.
prompt-answer = **Ett ja avslutar given.** Hittills:

warn-meldable = ⚠️ Du kan lägga ner { $card }.
warn-spoils = ⚠️ Det här gör en ren canasta oren.
warn-takeable = ⚠️ { $name } kan ta högen med { $card }.

button-draw = Dra
button-build = Välj kort
button-take = Ta högen
button-pass = Passa
button-pile = Se högen
button-picked = { $rank } { $picked }/{ $count }
button-picked-spoken =
    { $rank }, { $picked } av { $count } { $picked ->
        [one] valt
       *[other] valda
    }
button-all = Alla: { $cards }
button-discard = Kasta { $card }
button-discard-anyway = Kasta { $card } ändå
button-undo = Ångra
button-out = Gå ut
button-ask = Fråga om lov
button-yes = Ja
button-no = Nej
step-to = { $cards } på { $meld }
offer-all = Lägg alla: { $melds }
prompt-put-back = Lade tillbaka { $cards }.
question-ours = Ni **{ $points }** (totalt { $total }), med din hand men utan det som { $name } lägger ner.
question-theirs = { $side } **{ $points }** (totalt { $total }), minus { card-count } på hand.
button-details = Detaljer
clock-deadline-short = Tiden går ut { $when }.
