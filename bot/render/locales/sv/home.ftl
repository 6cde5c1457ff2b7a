## The home

home = **Sugen på ett parti { $games }?**
    Spela med vänner eller mot datorn, i ett svep eller ett drag när du har tid.
button-new-table = Nytt bord
button-play-computer = Spela mot datorn
button-learn = Lär dig
button-my-games = Mina partier
button-home-rules = Regler
button-settings = Inställningar
button-commands = Kommandon
button-privacy-and-contact = Integritet och kontakt

home-no-games = Du sitter inte vid något bord än. Starta ett parti här, eller tryck på **Gå med** vid en väns bord.
home-table-in-dm = Ett bord för vänner skapar du på en server, där de kan se det och gå med. Gå till en kanal där och använd `/canasta hjälp`. Här kan du spela mot datorn.
home-solo = **Vilket spel?** Partiet börjar direkt, med { $players } vid bordet.
button-more-choices = Fler val
home-solo-begun = Spela vidare här, eller i det DM som jag har skickat. `/hand` visar alltid dina kort.
home-learn = **Vilket spel vill du lära dig?** Du spelar en kort giv, och jag förklarar under tiden.
home-rules = **Vilket spel vill du se reglerna för?**

## The form for a new table

form-table = **Ett nytt bord** i den här kanalen
form-solo = **Ett parti mot datorn**
form-players = { $players } spelare, { $sides }
form-level = Datorns nivå: { $level }
form-no-house-rules = Inga husregler.
form-name-example = Söndagsklubben
button-create = Skapa
button-create-named = Skapa med namn…
button-begin = Dela ut korten
button-house-rules = Husregler
button-form-back = Tillbaka
refused-form-too-late = Jag hann inte öppna rutan. Tryck en gång till.

## A house rule in a few words, for the form and the lobby

summary-one-deal = **{ $game }** för { $players } spelare, { $sides }.
house-rules-brief = Husregler: { $rules }.
brief-target = först till { $value }
brief-deals =
    { $value ->
        [one] bara en giv
       *[other] högst { $value } givar
    }
brief-draw =
    dra { $value ->
        [one] ett kort
       *[other] { $value } kort
    }
brief-canastas =
    { $value ->
        [one] en canasta
       *[other] { $value } canastor
    } för att gå ut
brief-always-frozen = högen är alltid fryst
brief-must-ask = fråga om lov för att gå ut
brief-all-red-threes = alla röda treor ger dubbelt

## A partner, in the lobby

lobby-pick-partner = Välj partner (om du vill)
reply-partner-named = Du har en plats vid **{ $table }**, och spelar ihop med { $partner } om hen inte tackar nej.

command-settings = inställningar
    .about = Se eller ändra dina inställningar
option-language = språk
    .about = Språket jag talar med dig
option-text-only = bara-text
    .about = Inga bilder, och korten i ord, för skärmläsare
option-server-language = serverspråk
    .about = Kräver Hantera server: språket i bordens meddelanden på den här servern

choice-auto = Som i Discord
# This language, as its speakers write it.
language-name = Svenska

settings-title = Dina inställningar
settings-language = Språk: { $language }
settings-pictures = Kort: bilder och symboler
settings-text-only = Kort: i ord, utan bilder
settings-server-language = Bordens meddelanden på den här servern: { $language }
settings-pick-language = Byt språk
button-text-only = Byt till bara text
button-with-pictures = Byt till bilder
button-hours = { hours-form }…

hours-form = Tidszon och tysta timmar
hours-form-zone = Närmaste storstad, eller ditt land
    .example = Stockholm
hours-form-hours = När vill du inte bli störd?
    .example = 22-7, eller tomt för inga tysta timmar
refused-form-unknown-zone = Jag vet inte var ”{ $text }” ligger, så inget ändrades. Prova med en storstad nära dig, eller ditt land.
refused-form-which-zone = ”{ $text }” passar på flera tidszoner, till exempel { $choices }. Försök igen med din egen, eller med en storstad nära dig.
refused-form-zone-first = Ange också din stad eller ditt land, så att jag vet när de timmarna infaller.

refused-manage-server = Bara den som har behörigheten Hantera server kan ändra en servers språk, och bara på den servern.

button-privacy = Integritet
button-ask-forget = Radera mina uppgifter…
help-privacy = Under **Integritet** ser du vad jag sparar om dig, och `/canasta glöm-mig` raderar det.
privacy-text =
    Jag sparar ditt Discord-id, ditt visningsnamn, ditt språk och dina inställningar, dina partier med alla händer och drag, och dina resultat på varje server, i dess liga och i dagens giv. Jag kan inte läsa det du skriver i en kanal, och det du skriver till mig sparar jag bara om du väljer att säga det vid ett bord.
    Ett parti raderas ett år efter att det har tagit slut. Inställningar och resultat finns kvar tills du raderar dem, här nedanför eller med `/canasta glöm-mig`.
    Allt ligger på datorn hos den som driver boten, och skickas inte någon annanstans än till Discord. **Den som driver boten kan läsa det, även händerna**.
    Jag gör en säkerhetskopia varje dag, om det inte har stängts av. Mina egna kopior raderas inom 30 dagar, men den som driver boten kan ha andra. När du har raderat dina uppgifter sparar jag tidpunkten och en nycklad hash av ditt id, så att jag kan radera dig igen om en säkerhetskopia återställs.
privacy-contact = Så rapporterar du ett problem: { $contact }
privacy-no-contact = Vill du rapportera ett problem frågar du serverns administratörer vem som driver boten.

## Quiet hours

option-time-zone = tidszon
    .about = Din tidszon: skriv närmaste storstad eller ditt land
option-quiet-hours = tysta-timmar
    .about = När du inte vill bli störd, till exempel 22-7; eller av
settings-zone = Tidszon: { $zone }
settings-zone-now = { settings-zone }, där klockan nu är { $time }
settings-zone-fixed = { settings-zone-now }. Den gäller året runt, så ange hellre en stad om du har sommartid.
settings-no-zone = Tidszon: inte vald
settings-quiet = Tysta timmar: { $hours }
settings-no-quiet = Tysta timmar: inga
refused-unknown-zone = Jag känner inte till tidszonen ”{ $text }”. Skriv en storstad nära dig eller ditt land, och välj i listan.
refused-which-zone = ”{ $text }” passar in på flera tidszoner, till exempel { $choices }. Skriv din egen eller en storstad nära dig, och välj i listan.
refused-zone-first = Ange också din `tidszon`, så att jag vet när de timmarna är.
form-how-long = Hur långt?
form-length =
    { $kind ->
        [match] { $deals } givar samtidigt
        [target] Till { $target }
       *[deals] { $deals ->
            [one] En giv
           *[other] { $deals } givar i följd
        }
    } · ca { $length }
