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
home-solo-begun = Jag skickar ett DM när det är din tur. Om inget kommer ser du dina kort med `/hand`.
home-learn = **Vilket spel vill du lära dig?** Du spelar en kort giv, och jag förklarar under tiden.
home-rules = **Vilket spel vill du se reglerna för?**

## The form for a new table

form-table = **Ett nytt bord** i den här kanalen
form-solo = **Ett parti mot datorn**
form-players = { $players } spelare, { $sides }
form-level = Datorns nivå: { $level }
form-no-house-rules = Inga husregler.
form-pick-rule = Lägg till eller ta bort en husregel
form-remove = Ta bort: { $rule }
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
