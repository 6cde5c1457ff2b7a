## Varför ett tips föreslår sitt drag. Varje skäl är en mening som stämmer med ställningen.

reason-draw-blocked = Högen är spärrad, så du måste dra.
reason-draw-no-take = Du kan inte ta högen med dina kort, så du måste dra.
reason-draw-poor-pile = Du kan ta högen, men talongen ger dig troligen mer.
reason-pass = Talongen är slut och du kan inte ta högen.

reason-take-no-stock = Talongen är slut, så du måste ta högen för att spela vidare.
reason-take-cards = De { $count } korten i högen ger dig mer än att dra.
reason-take-opens = Tar du högen klarar du första lägget, som kräver { $minimum } poäng.
reason-take-canasta = Tar du högen blir en canasta färdig.
reason-take-sequence = Med { $card } kommer din sekvens närmare en samba.
reason-take-new-group = Tar du högen får ditt lag en ny kombination med { $ranks }.
reason-take-group = Med { $card } kommer dina { $ranks } närmare en canasta.

reason-open = Det här ger { $points } poäng i första lägget, och du behöver { $minimum }.
reason-meld-canasta = Då blir en canasta färdig, och bonusen är säkrad.

reason-discard-only = { $card } är det enda du har kvar att kasta.
reason-discard-black-three = En svart trea spärrar högen för nästa spelare.
reason-discard-wild = Ett vilt kort spärrar högen, och alla andra kast skulle kosta dig mer.
reason-discard-freeze = Ett vilt kort fryser högen, och alla andra kast skulle kosta dig mer.
reason-discard-spare = { $card } är det kort du har minst nytta av.
reason-discard-known-pair = Nästa spelare fick två { $ranks } med högen, så det är bättre att kasta { $card }.
reason-discard-their-meld = { $other } passar i en av nästa spelares kombinationer, så det är bättre att kasta { $card }.
reason-discard-no-pair = Du har sett så många { $ranks } att nästa spelare inte kan ha ett par.
reason-discard-safer = Du riskerar mindre med { $card } än med { $other } om nästa spelare är ute efter högen.
reason-discard-bait = Högen är så liten att nästa spelare förlorar på att ta den i stället för att dra.

reason-out-last-card = Du har bara ett kort kvar, och ditt lag kan gå ut.
reason-out-wins = Går du ut nu bör det räcka till vinst.
reason-out-stock = Talongen är nästan slut, så gå ut nu och ta bonusen.
reason-out-threat = En motståndare har de canastor som krävs för att gå ut, så se till att hinna först.
reason-out-prospects = Ditt lag har för lite att vinna på att spela vidare, så gå ut.
reason-out-catches = Din partner har många kort kvar, men motståndarna tjänar mer på att ni spelar vidare.
reason-stay-loses = Du kan gå ut, men då förlorar ditt lag troligen hela partiet.
reason-stay-partner = Du kan gå ut, men då blir din partner sittande med { $count } kort.
reason-stay-prospects = Du kan gå ut, men ditt lag har mer att vinna på att spela vidare.
reason-ask = Det är dags att gå ut, och vid det här bordet måste du fråga om lov först.

reason-yes-stock = Talongen är nästan slut, så låt din partner gå ut.
reason-yes-threat = En motståndare har de canastor som krävs för att gå ut, så låt din partner hinna först.
reason-yes-little = Du har bara { $points } poäng på hand, för lite för att be din partner vänta.
reason-no-canasta = Du kan göra färdigt en canasta när det blir din tur, så be din partner vänta.
reason-no-big-hand = Du skulle bli sittande med { $points } poäng på hand, så be din partner vänta.
