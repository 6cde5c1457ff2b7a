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
review-cost = Skillnaden är värd **ungefär { $points } poäng**, att döma av det du kunde se.
review-cost-game = **Hela partiet** stod på spel.
review-praise = Bra spelat, i ditt drag { $turn }
review-agreed = **Expert hade gjort likadant.**
review-nothing = Att döma av det du kunde se var det inget av dina val som tydligt kostade poäng.
review-blameless = Att döma av det du kunde se berodde det inte tydligt på något av dina val.
review-level = Given slutade lika mellan { $winner } och { $loser }, med { $points } var.
review-won = **{ $winner }** slog { $loser } i den här given, med { $won } mot { $lost }.
review-margin = Störst var försprånget i **{ $item }**, { $won } mot { $lost }, och det kom i { $when }.
review-haul = De tog { $won } kort från högen mot { $lost }, med **en hög på { $count } kort** i { $when }.
review-moment = drag { $turn } för { $name }
review-game-won = Given avgjorde partiet, och **du vann det** med { $ours } mot { $theirs }.
review-game-lost = Given avgjorde partiet, och **du förlorade det** med { $ours } mot { $theirs }.
review-no-moves = Det finns inget eget drag av dig sparat från den här given, så det finns inget att gå igenom.
refused-review-too-early = En giv kan gås igenom när den är slut.

## Det som ett tips eller en genomgång säger om ett drag. Allt är fakta som spelaren själv kan se.

reason-draw-blocked = Högen är spärrad, så du måste dra.
reason-draw-no-take = Du kan inte ta högen med dina kort, så du måste dra.
reason-draw-instead = Talongen ger { $draw } kort som ingen har sett, medan högen { $count ->
        [0] inte ger handen något
       *[other] ger handen { $count } kort
    }{ $wilds ->
        [0] {""}
        [one] , varav 1 vilt
       *[other] , varav { $wilds } vilda
    }{ $ready ->
        [0] {""}
       *[other] , och { $ready } går att lägga ner
    }.
reason-draw-saves-wilds = Att ta högen kostar { $count ->
        [one] ett vilt kort
       *[other] { $count } vilda kort
    }.
reason-pass = Talongen är slut och du kan inte ta högen.
reason-pass-wins = Passar du är given slut och partiet vunnet, vad de andra än har på hand.
reason-pass-instead = Du kan ta högen, men talongen är slut, och högens { $points } poäng räknas minus om du inte får ner dem.
reason-take-wins = Med högen kan du vinna partiet i det här draget, vad de andra än har på hand.
reason-take-no-stock = Talongen är slut, så given fortsätter bara om du tar högen.
reason-take-brings = Högen ger handen { $count } kort{ $wilds ->
        [0] {""}
        [one] , varav 1 vilt
       *[other] , varav { $wilds } vilda
    }{ $ready ->
        [0] {""}
       *[other] , och { $ready } går att lägga ner
    }.
reason-take-spends-wilds = Det kostar { $count ->
        [one] ett vilt kort
       *[other] { $count } vilda kort
    }.
reason-take-spends-pair = Det förbrukar ditt par i { $ranks }, som kunde ha väntat på en senare hög.
reason-open = Det här ger { $points } poäng i första lägget, och du behöver { $minimum }.
reason-meld-canasta = Då blir { $count ->
        [one] en canasta färdig
       *[other] { $count } canastor färdiga
    }, med { $points } i bonus.
reason-meld-group = Dina { $ranks } är då { $count } kort från en canasta.
reason-meld-wild = Det lägger { $wilds ->
        [one] ett vilt kort
       *[other] { $wilds } vilda kort
    } på dina { $ranks } (osedda: { $unseen }), som då är { $count } kort från en canasta.
reason-meld-sequence = Din sekvens från { $low } till { $high } är då { $count } kort från en samba.
reason-meld-wilds = Din vilda kombination är då { $count } kort från en bolivia.
reason-meld-points = De { $points } poäng som du lägger ner räknas plus i stället för minus.
reason-meld-spoils = Det vilda kortet gör din canasta med { $ranks } oren, vilket kostar { $points }.
reason-hold-opening = Väntar du med första lägget har du korten kvar att ta högen med.
reason-hold-clean = Utan vilt kort kan dina { $ranks } ännu bli en ren canasta, värd { $points } i stället för { $mixed }.
reason-hold-pair = Det behåller ett par i { $ranks } på handen, som kan ta högen.
reason-hold-cards = Med { $cards } kvar på handen har du mer att kasta av.
reason-hold-three = Det sparar { $card }, som är säker att kasta, till ett senare drag.
reason-hold-wilds = Det sparar { $count ->
        [one] ett vilt kort
       *[other] { $count } vilda kort
    } till ett senare drag.
reason-foot-meld = Då blir handen tom, så du tar upp foten och spelar vidare.
reason-foot-discard = När du kastar ditt sista kort får du ta upp foten.
reason-discard-lone = { $card } hör inte ihop med något på din hand eller i dina kombinationer.
reason-discard-meldable = { $card } hade kunnat läggas på en av dina egna kombinationer.
reason-discard-black-three = En svart trea spärrar högen för nästa spelare.
reason-discard-wild = Kastet kostar ett vilt kort, men spärrar högen för nästa spelare.
reason-discard-freeze = Kastet kostar ett vilt kort, men fryser högen, så att bara ett naturligt par tar den.
reason-risk-none = Nästa spelare kan inte ta högen med { $card }.
reason-risk-canasta = { $card } ger nästa spelare en canasta och { $count } kort från högen.
reason-risk-fits = { $card } passar i nästa spelares kombinationer, och det finns { $count } kort att ta.
reason-risk-known-pair = Nästa spelare har tagit upp två { $ranks }, och det finns { $count } kort att ta.
reason-risk-known-one = Nästa spelare har tagit upp ett halvt par i { $ranks }, och kan med ett till eller ett vilt kort ta { $count } kort.
reason-risk-one = Nästa spelare kan ta { $count } kort med två { $ranks } (osedda: { $unseen }), eller ett sådant kort och ett vilt.
reason-risk-pair = Nästa spelare behöver ett par i { $ranks } (osedda: { $unseen }) för att ta { $count } kort.
reason-risk-pair-begun = Nästa spelare har tagit upp ett halvt par i { $ranks }, och tar med ett till (osedda: { $unseen }) { $count } kort.
reason-block-loses = När talongen är slut och högen inte går att ta måste nästa spelare passa, och du förlorar partiet.
reason-block-wins = När talongen är slut och högen inte går att ta måste nästa spelare passa, och du vinner partiet.
reason-out-wins = Att gå ut nu vinner partiet, vad de andra än har på hand.
reason-out-loses = Att gå ut nu förlorar partiet, vad de andra än har på hand.
reason-out-likely-wins = Har de andra vanliga kort på hand vinner du partiet genom att gå ut nu.
reason-out-likely-loses = Har de andra vanliga kort på hand förlorar du partiet genom att gå ut nu.
reason-out-scores = Att gå ut ger { $points }, och motståndarna blir sittande med { $count } kort.
reason-out-partner = Din partner blir sittande med { $count } kort.
reason-ask-partner = Din partner skulle bli sittande med { $count } kort, så fråga om lov först.
reason-threat = En motståndare har canastorna som krävs för att gå ut.
reason-stay-loses = Du kan gå ut, men då är partiet förlorat, vad de andra än har på hand.
reason-stay-likely-loses = Du kan gå ut, men har de andra vanliga kort på hand är partiet då förlorat.
reason-stay-safely = Spelar du vidare hinner ni få fler poäng, och ingen motståndare har än canastorna som krävs för att gå ut.
reason-stay-at-risk = Spelar du vidare hinner ni få fler poäng, men en motståndare kan hinna gå ut före.
reason-answer-likely-loses = Om inte din partners sista kort ger mycket är partiet förlorat om ni går ut nu.
reason-answer-stock = Talongen är så kort att du kanske inte får något mer drag.
reason-answer-canasta = Din hand kan fullborda canastor värda { $points } när det blir din tur.
reason-answer-forgoes = Med ett ja avstår du från { $points } i canastor som din hand kan fullborda.
reason-answer-hands = Din hand kostar { $points } poäng om given tar slut nu, och motståndarna har { $count } kort.
reason-draw-unopened = Din sida får inte ta högen före första lägget, så du måste dra.
reason-draw-spares-threes = Högens treor kostar { $points } om de blir kvar på handen.
reason-take-dear-threes = Högens treor kostar { $points } om de blir kvar på handen.
reason-hold-unopened = Din sida kan göra första lägget nu, och får inte ta högen innan dess.
reason-discard-red-three = En röd trea spärrar högen för nästa spelare.
reason-discard-dear-three = Kvar på handen skulle { $card } kosta { $points }.
