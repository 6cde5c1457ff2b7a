game-bolivia = Bolivia
game-hand-and-foot = Hand och fot

## House rules

option-clean = rena
    .about = Husregel, Canasta och Hand och fot: hur många rena canastor som krävs för att gå ut
option-dirty = orena
    .about = Husregel, Canasta och Hand och fot: hur många orena canastor som krävs för att gå ut
option-unopened-freeze = fryst-före-lägg
    .about = Husregel, Canasta: om högen är fryst för ett lag före första lägget
option-take-onto-canasta = ta-till-canasta
    .about = Husregel, Canasta: om översta kortet får läggas ensamt på en färdig canasta
option-hand = hand
    .about = Husregel, Hand och fot: 11 eller 13 kort, i både hand och fot
option-whole-pile = hela-högen
    .about = Husregel, Hand och fot: den som tar högen får hela
house-clean = Husregel: { brief-clean }.
house-dirty = Husregel: { brief-dirty }.
house-unopened-freeze = Husregel: högen är inte fryst för ett lag före första lägget.
house-take-onto-canasta = Husregel: det översta kortet får inte läggas ensamt på en färdig canasta.
house-hand = Husregel: { $value } kort i både hand och fot.
house-whole-pile = Husregel: den som tar högen får hela.
refused-house-rule-elsewhere = Husregeln ”{ $option }” hör till { $games }. Utelämna den i det här spelet.
refused-house-rule-either = Husregeln ”{ $option }” måste vara { $low } eller { $high }.

## Kinds of canasta

count-natural =
    { $count ->
        [one] 1 ren canasta
       *[other] { $count } rena canastor
    }
count-mixed =
    { $count ->
        [one] 1 oren canasta
       *[other] { $count } orena canastor
    }
count-samba =
    { $count ->
        [one] 1 escalera
       *[other] { $count } escaleror
    }
refused-kinds-needed = Det skulle fattas { $lacking } för att ditt lag ska få gå ut. Du måste ha minst ett kort kvar efter att du har kastat.

## Wild melds

refused-wilds-alone = En vild kombination består bara av tvåor och jokrar.
refused-wilds-too-long = En vild kombination får ha högst sju kort.
refused-one-wild-meld = Ditt lag har redan en ofärdig vild kombination. Bygg på den.
refused-no-wild-meld = Ditt lag har ingen vild kombination.
offer-bolivia = Bolivia: { $melds }
meld-wilds = de vilda
score-bolivia =
    { $count ->
        [one] Bolivia
       *[other] { $count } bolivior
    }: { $points }
sheet-bolivia = Bolivior

## Hand and Foot

refused-naturals-outnumber = En kombination måste ha fler naturliga kort än vilda, och den här skulle få { $wilds } av varje.
refused-threes-never = Treor läggs aldrig ner i det här spelet. Kasta en svart trea för att spärra högen.
refused-one-open-group = Ditt lag har en ofärdig kombination med { $ranks }. Bygg på den; när den är en canasta får ni börja på en ny.
refused-take-always-pair = För att ta högen behöver du två naturliga { $ranks }{ pair-held }.
refused-foot-first = Du får foten när handen är slut, och går ut därifrån. Lägg ner eller kasta korten på handen först.
refused-partner-not-in-foot = Du kan inte gå ut förrän din partner har tagit upp sin fot. Du måste ha minst ett kort kvar efter att du har kastat.
refused-no-foot = Du har ingen fot att ta upp.
refused-draft-at-foot = Med ditt utkast är handen redan slut. Ta upp foten, eller ångra.
button-foot = Ta upp foten
prompt-foot = **Nu är handen slut.** När du tar upp foten ligger korten fast, och du spelar vidare.
prompt-foot-by-discard = Det är ditt sista kort: sedan får du foten.
prompt-foot-by-take = Om du inte får några kort kvar tar du upp foten direkt.
prompt-can-take-some = Du kan ta de översta korten i högen ({ card-count }).
event-foot = **tog upp foten**
ending-short-foot = **{ $name }** tog upp en fot med färre än två kort, och därmed är given slut.
score-foot = Kort kvar i foten: { $points }
sheet-foot = Kvar i foten
meld-book = canastan med { $ranks }
goal-deals-only = Giv { $number } av { $deals }
need-kinds = { $lacking } till utgång
need-feet = Foten måste tas upp före utgång
held-before-foot = { $held } och foten
held-in-foot = { $held }, i foten
final-foot = **{ $name }** hann aldrig till foten: { $cards }.
picture-foot = fot
hard-gives-way = Svår kan inte räkna på de här reglerna, så datorspelarna spelar på nivån Normal.


## House rules in a few words

brief-clean =
    { $value ->
        [0] inget krav på ren canasta
        [one] en ren canasta
       *[other] { $value } rena canastor
    } för utgång
brief-dirty =
    { $value ->
        [0] inget krav på oren canasta
        [one] en oren canasta
       *[other] { $value } orena canastor
    } för utgång
brief-unopened-freeze = högen inte fryst före första lägget
brief-take-onto-canasta = inte översta kortet ensamt på en canasta
brief-hand = { $value } kort i hand och fot
brief-whole-pile = ta hela högen
summary-deals = **{ $game }** för { $players } spelare, { $sides }, i { $deals } givar.
verb-foot = fot
move-foot = lägg ner { $melds }, och ta upp foten
offer-foot = Nå foten: { $melds }
choice-11 = 11 kort
choice-13 = 13 kort
