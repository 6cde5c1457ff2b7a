rules-summary = **{ $game }** för { $players } spelare, { $sides }, till { $target } poäng.
sides-alone = var för sig
sides-pairs = i { $count } par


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

rules-wild-melds = En vild kombination är tre till sju tvåor och jokrar, och ett lag får ha högst en ofärdig. Sju bildar en bolivia, som räknas som en canasta.
rules-frozen-by-cards = Högen är fryst så länge det ligger ett vilt kort eller en röd trea i den. Då kan du bara ta den med ett naturligt par från handen.
rules-take-unfinished = Annars räcker också ett naturligt kort och ett vilt, eller att det översta kortet passar direkt i en av lagets ofärdiga kombinationer.
rules-score-bolivia = En bolivia ger { $points }.
rules-black-three = En svart trea som är kvar på handen kostar { $points }.

game-bolivia = Bolivia
game-hand-and-foot = Hand och fot

## House rules

option-clean = rena
    .about = Rena canastor som krävs för utgång
option-dirty = orena
    .about = Orena canastor som krävs för utgång
option-unopened-freeze = fryst-före-lägg
    .about = Högen är fryst före första lägget
option-take-onto-canasta = ta-till-canasta
    .about = Översta kortet får läggas på en canasta
option-hand = hand
    .about = Kort på handen, och i en fot (11 till 15)
option-whole-pile = hela-högen
    .about = Man tar hela högen, också med fot
refused-house-rule-elsewhere = Husregeln ”{ $option }” hör till { $games }. Utelämna den i det här spelet.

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
brief-hand = { $value } kort på handen
brief-whole-pile = ta hela högen
summary-deals = **{ $game }** för { $players } spelare, { $sides }, i { $deals } givar.
verb-foot = fot
move-foot = lägg ner { $melds }, och ta upp foten
offer-foot = Nå foten: { $melds }
option-red-three-cost = röd-trea-kostar
    .about = Röda treor är döda och kostar (5–1000)
brief-red-three-cost = röda treor kostar { $value }
option-black-three-cost = svart-trea-kostar
    .about = En svart trea kostar (0–500)
brief-black-three-cost = svarta treor kostar { $value }
option-fives-up-to = fem-upp-till
    .about = Högsta valör som ger 5 (7, 8 eller 9)
brief-fives-up-to = 4 till { $value } ger fem
option-minimums = minimum
    .about = Minimum för första lägget, steg för steg
brief-minimums = första lägg på { $value }
option-minimums-from = minimum-från
    .about = Summan där nästa minimum börjar gälla
brief-minimums-from = minimum stiger vid summorna { $value }
option-packs = lekar
    .about = Lekar (2–8)
brief-packs = { $value } lekar
option-foot = fot
    .about = Kort i foten (11–15)
brief-foot = { $value } kort i foten
option-take = ta
    .about = Kort man får ur högen (1–10)
brief-take = ta { $value } ur högen
option-open-first = lägg-först
    .about = Högen får tas först efter första lägget
brief-open-first = ingen hög före första lägget
option-closed-books = stängda
    .about = En canasta är stängd vid sju kort
brief-closed-books = canastor stängs vid sju
option-last-discard = sista-kast
    .about = Utgången slutar med ett kast
brief-last-discard = kast krävs vid utgång
option-wilds = vilda
    .about = Högsta antal vilda i en grupp (2 eller 3)
brief-wilds = högst { $value } vilda
option-equal-wilds = lika-vilda
    .about = Vilda får vara lika många som naturliga
brief-equal-wilds = lika många vilda som naturliga
option-wild-bonus = vild-bonus
    .about = En vild canasta ger (100–5000)
brief-wild-bonus = vild canasta ger { $value }
option-wild = vild
    .about = Vilda canastor som krävs för utgång (0–2)
brief-wild = { $value } vild för att gå ut
option-sevens-bonus = sju-bonus
    .about = En ren canasta i sjuor ger (100–5000)
brief-sevens-bonus = sjucanasta ger { $value }
option-sevens = sjuor
    .about = Sjucanastor som krävs för utgång (0–2)
brief-sevens = { $value } i sjuor för att gå ut
option-clean-bonus = ren-bonus
    .about = En ren canasta ger (0–5000)
brief-clean-bonus = ren canasta ger { $value }
option-dirty-bonus = oren-bonus
    .about = En oren canasta ger (0–5000)
brief-dirty-bonus = oren canasta ger { $value }
option-alone = ensam
    .about = Inga lag: alla spelar för sig
brief-alone = inga lag
option-out-bonus = utgångsbonus
    .about = Att gå ut ger (0–5000)
brief-out-bonus = utgång ger { $value }
option-rules = regler
    .about = Ett regelblad: färdigt, ditt eget eller klubbens
cli-rules = ett färdigt regelblad för Hand och fot
part-deal = Given
part-pile = Högen
part-melds = Lägg
part-books = Utgång
books-part-books = Canastor
part-scoring = Poäng
part-bonuses = Bonusar
part-length = Längd
sheet-switches = Kryssa i det som gäller
sheet-name-classic = Klassisk
sheet-name-club = Klubb
sheet-name-long = Lång
sheet-label = { $game }: { $name }{ $clubs ->
        [0] { "" }
       *[1] { " " }(klubbens)
    }
sheet-plain = Regler: **{ $name }**.
sheet-differs = Regler: **{ $name }**. Skiljer sig från { $classic ->
        [0] de vanliga
       *[1] Klassisk
    }: { $rules }.
sheet-how = { $own ->
        [0] Tryck på en del för att ändra den. Den första ändringen sparar egna regler åt dig.
       *[1] Tryck på en del för att ändra de här reglerna, för bord som skapas från och med nu. Kryssa i **Spara som kopia** där för att lämna dem orörda.
    }
sheet-copy-name = Min { $name }
sheet-name-form = Spara reglerna
sheet-name-label = Vad de ska heta
sheet-ask-delete = Vill du ta bort regelbladet **{ $name }**? Partier som använder det fortsätter som förut.
button-sheet-name = Namnge och spara…
button-sheet-club = Spara åt klubben…
button-sheet-delete = Ta bort
refused-sheet-cost-not-bonus = ”{ $option }” är ett avdrag, så jag tog inte emot ”{ $text }”. Lämna rutan tom för vanlig poäng, eller skriv avdraget utan plus.
sheet-refused = ⚠️ { $why } Det du skrev finns kvar: öppna den delen igen.
sheet-as-copy = Spara som kopia
button-sheet-copy = Spara en kopia…
button-sheet-rename = Byt namn…
refused-sheet-gone = Det regelbladet är borttaget, eller går inte att använda här. Öppna formuläret igen och välj ett annat.
refused-no-such-sheet = Det finns inget regelblad som heter ”{ $text }”. Välj ett ur listan, eller gör ett under **Husregler** i formuläret **Nytt bord**.
refused-which-sheet = Flera regelblad heter ”{ $text }”. Välj ditt ur listan.
refused-sheet-of-another-game = Det regelbladet gäller { $games }. Utelämna spelet, eller välj ett annat blad.
refused-sheet-name-length = Ett regelblad behöver ett namn på 1 till { $most } tecken.
refused-sheet-name-taken = Det finns redan ett regelblad som heter ”{ $text }”. Välj ett annat namn, eller ta bort det först.
refused-sheet-not-yours = Bara ägaren, eller en arrangör om det är klubbens, kan ta bort det.
refused-too-many-sheets = Det finns plats för { $most } regelblad. Välj ett av dem i formuläret och ändra eller ta bort det.
refused-sheet-not-a-number = Jag kan inte läsa ”{ $text }” för regeln ”{ $option }”, så inget ändrades. Skriv med siffror, till exempel 300, eller lämna tomt.
refused-house-rule-figures = Husregeln ”{ $option }” tar ett till { $most } tal.
refused-minimums-count = I det här spelet behöver ”minimum” { $count } tal, ett för varje steg från noll poäng och uppåt. Ange också ”minimum-från” om du vill ha andra steg.
refused-minimums-from-rising = Husregeln ”minimum-från” behöver { $count } stigande summor: en färre än talen i ”minimum”.
refused-take-or-whole-pile = Husreglerna ”ta” och ”hela högen” går inte ihop. Utelämna en av dem.
refused-too-few-cards = Med { $packs } lekar får { $players } spelare färre än { $draws } drag var. Höj ”lekar”, eller sänk ”hand”, ”fot” eller ”dra”.
refused-open-first = Vid det här bordet måste ditt lag göra sitt första lägg innan ni får ta högen.
refused-last-discard = Vid det här bordet slutar utgången med ett kast. Spara ett kort till det.
refused-book-closed = { $room ->
        [0] Den canastan är stängd vid sju kort. Tre till av valören kan börja på en ny.
       *[other] En canasta stängs vid sju kort, så där finns plats för { $room }.
    }
refused-position-rules = `{ $key }` måste vara som boten skrev det, för det här spelet och de här händerna. Utelämna det för att spela efter `house`.
rules-sheet-deal = **Giv:** { $packs } lekar, { $hand } kort på hand och { $foot } i foten, som du tar upp när handen är slut. Dra { $draw }, lägg om du vill och kasta ett.
rules-sheet-open-by-deal = **Första lägget:** { $steps } poäng{ $count ->
        [one] { "" }
       *[other] , giv för giv
    }.
rules-sheet-open-by-total = **Första lägget,** efter er summa: { $steps }.
rules-sheet-melds = **Lägg:** minst tre av en valör, med högst { $wilds } vilda (tvåor och jokrar), { $equal ->
        [0] färre än de naturliga
       *[1] inte fler än de naturliga
    }. Sju blir en canasta: ren, eller oren med vilda. { $closed ->
        [0] Sedan tar den bara naturliga.
       *[1] Sedan är den stängd.
    }{ $alone ->
        [0] { "" }
       *[1] { " " }Vilda får också läggas för sig.
    }
rules-sheet-pile = **Högen:** lägg översta kortet med ett naturligt par och ta { $count ->
        [0] hela högen
       *[other] { $count } sammanlagt
    }{ $opened ->
        [0] { "" }
       *[1] , efter ert första lägg
    }. En trea eller ett vilt kort spärrar.
rules-sheet-out = **Utgång:** från foten, med { $needed }{ $discard ->
        [0] { "" }
       *[1] , och ett sista kast
    }.{ $partner ->
        [must] { " " }Din partner ska ha tagit foten och säga ja.
        [may] { " " }Din partner ska ha tagit foten, och får tillfrågas.
       *[none] { "" }
    } Utan talong avslutar ett pass given.
rules-sheet-bonuses = **Bonus:** ren { $natural }, oren { $mixed }{ $wild ->
        [0] { "" }
       *[other] , vild { $wild }
    }{ $sevens ->
        [0] { "" }
       *[other] , rena sjuor { $sevens }
    }, utgång { $out }.
rules-sheet-cards = **Kort,** plus om lagda och minus om kvar: joker 50, ess och tvåa 20, { $next } till kung 10, 4 till { $top } fem.
rules-sheet-threes = **Treor** läggs aldrig. En svart kostar { $black }. { $dead ->
        [0] En röd läggs ut och ger { $red }, men kostar lika mycket i en fot.
       *[1] En röd kostar { $red }.
    }
count-bolivia = { $count ->
        [one] 1 vild canasta
       *[other] { $count } vilda canastor
    }
count-sevens = { $count ->
        [one] 1 sjucanasta
       *[other] { $count } sjucanastor
    }
score-sevens = { $count ->
        [one] Sjucanasta
       *[other] { $count } sjucanastor
    }: { $points }
sheet-sevens = Sjucanastor
