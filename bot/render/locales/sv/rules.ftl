rules-summary = **{ $game }** för { $players } spelare, { $sides }, till { $target } poäng.
sides-alone = var för sig
sides-pairs = i { $count } par

house-deals =
    Husregel: partiet slutar efter { $value ->
        [one] en giv
       *[other] högst { $value } givar
    }.
house-draw =
    Husregel: man drar { $value ->
        [one] ett
       *[other] { $value }
    } kort varje tur.
house-canastas =
    Husregel: det krävs { $value ->
        [one] en canasta
       *[other] { $value } canastor
    } för att gå ut.
house-always-frozen = Husregel: högen är alltid fryst.
house-must-ask = Husregel: du måste fråga om lov innan du går ut.
house-all-red-threes = Husregel: ett lag som har alla röda treor får dubbla poäng för dem.

rules-title-turn = Så går en tur till
rules-turn =
    { $packs } lekar med jokrar, och { $hand } kort var. Dra { $draw ->
        [one] ett
       *[other] { $draw }
    } kort eller ta högen, lägg ner om du vill, och kasta sedan ett kort. Röda treor läggs ut och ersätts automatiskt.
rules-values = Joker 50, ess och tvåa 20, kung till åtta 10, sjua till trea 5. Jokrar och tvåor är vilda.

rules-title-melds = Kombinationer
rules-groups =
    En { $sequences ->
        [0] kombination
       *[1] grupp
    } är tre eller fler kort av samma valör, med minst två naturliga kort, högst { $wilds } vilda och aldrig fler vilda än naturliga.
rules-one-group = Ett lag får bara ha en kombination av varje valör.
rules-several-groups = Ett lag får ha flera grupper av samma valör, och får slå ihop dem.
rules-canastas = Sju kort bildar en canasta: ren (naturlig) utan vilda kort, annars oren (blandad).
rules-no-wild-on-canasta = Inga vilda kort får läggas på en färdig canasta.
rules-sequences = En sekvens (svit) är tre till sju naturliga kort i följd i samma färg, från fyra upp till ess. Sju bildar en samba, som räknas som en canasta.
rules-opening = Lagets första lägg görs under en och samma tur och måste nå ett minimum som beror på lagets totalpoäng: { $least } vid minuspoäng, { $steps }.
rules-minimum-step = { $minimum } från { $total } poäng

rules-title-pile = Högen
rules-take = Du tar hela högen genom att genast lägga ner det översta kortet i en kombination. Om det är första lägget räknas inte korten under det översta.
rules-frozen = Högen är fryst så länge det ligger ett vilt kort eller en röd trea i den, och för ett lag som inte har gjort första lägget. Då kan du bara ta den med ett naturligt par från handen.
rules-always-frozen = Du kan bara ta den med ett naturligt par från handen.
rules-take-freely = Annars räcker också ett naturligt kort och ett vilt, eller att det översta kortet passar direkt i en av lagets kombinationer.
rules-take-strictly = Annars räcker det också att det översta kortet passar direkt i en av lagets ofärdiga grupper eller sekvenser.
rules-blocked = En svart trea eller ett vilt kort överst spärrar högen för nästa spelare.

rules-title-out = Att gå ut
rules-out = När ditt lag har { $needed } kan du gå ut genom att lägga ner eller kasta ditt sista kort. Bara då får svarta treor läggas ner.
rules-may-ask = Du får fråga din partner om lov först, och svaret är bindande.
rules-must-ask = Du måste fråga din partner om lov först, och svaret är bindande.
rules-stock-ends = När talongen är slut tar du högen eller passar, och passar du är given slut.

rules-title-score = Poäng
rules-score = Nerlagda kort räknas plus, kort på handen minus. Ren canasta ger { $natural }, oren { $mixed }. Att gå ut ger { $out }.
rules-concealed = Dold utgång ger { $points }: hela handen i en och samma tur, med en egen canasta och utan att bygga på tidigare kombinationer.
rules-score-samba = En samba ger { $points }.
rules-threes-meld = Röda treor ger { $points } var, men räknas minus för ett lag som inte har lagt ner något.
rules-threes-canastas = Röda treor ger { $points } var, men räknas minus för ett lag som inte har { canastas-count }.
rules-all-threes = Alla röda treor tillsammans ger { $points }.


rules-must-take = Du måste ta högen om det översta kortet passar direkt i en av lagets kombinationer.

## For some games and house rules

rules-groups-more-naturals = En kombination är tre eller fler kort av samma valör, med fler naturliga kort än vilda och högst { $wilds } vilda.
rules-one-open-group = Ett lag får ha en ofärdig kombination av varje valör. När den är en canasta får laget börja på en ny.
rules-wild-melds = En vild kombination är tre till sju tvåor och jokrar, och ett lag får ha högst en ofärdig. Sju bildar en bolivia, som räknas som en canasta.
rules-no-threes = Treor läggs aldrig ner.
rules-opening-by-deal = Lagets första lägg görs under en och samma tur och måste nå ett minimum som stiger för varje giv: { $steps }.
rules-take-some = Du tar högen genom att genast lägga ner det översta kortet. Du får de { $count } korten närmast under, och resten ligger kvar. Om det är första lägget räknas inte de korten.
rules-frozen-by-cards = Högen är fryst så länge det ligger ett vilt kort eller en röd trea i den. Då kan du bara ta den med ett naturligt par från handen.
rules-take-unfinished = Annars räcker också ett naturligt kort och ett vilt, eller att det översta kortet passar direkt i en av lagets ofärdiga kombinationer.
rules-blocked-by-any-three = En trea eller ett vilt kort överst spärrar högen för nästa spelare.
rules-title-foot = Foten
rules-foot = Du får också en fot med { $count } dolda kort, som du tar upp när handen är slut. Lade du ner ditt sista kort spelar du vidare direkt, och det du lade ligger fast. Kastade du det är din tur slut.
rules-out-from-foot = När ditt lag har { $needed } kan du gå ut genom att lägga ner eller kasta fotens sista kort.
rules-partner-in-foot = Din partner måste ha tagit upp sin fot.
rules-score-bolivia = En bolivia ger { $points }.
rules-black-three = En svart trea som är kvar på handen kostar { $points }.
rules-threes-always = Röda treor ger { $points } var.
rules-score-foot = En fot som inte har tagits upp räknas minus, med { $points } för varje röd trea i den.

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
