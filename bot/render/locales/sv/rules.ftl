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
