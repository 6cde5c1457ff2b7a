## Answers to commands about tables

reply-created = Du har en plats vid **{ $table }**. Andra kan gå med via bordets meddelande i den här kanalen.
reply-solo = **{ $table }** har börjat, mot datorn. Här kommer dina kort.
reply-joined = Du har en plats vid **{ $table }**.
reply-started = **{ $table }** har börjat. Dina kort kommer i DM, och du kan också se dem med `/hand`.
reply-left = Du har lämnat **{ $table }**.
reply-ended = Bordet **{ $table }** är stängt.
reply-voted = Du vill avsluta **{ $table }**. Partiet avslutas när alla spelare är med på det.
reply-failed = Något gick fel hos mig. Kontrollera läget med `/hand`, och säg till den som driver boten om det händer igen.

## Refusals about tables

refused-stale = Den knappen var inaktuell, så inget ändrades. Så här ser det ut nu.
refused-unknown-button = Den knappen fungerar inte längre. Använd `/hand` eller `/bord`.
refused-not-seated = Du sitter inte vid det bordet.
refused-already-seated = Du sitter redan vid det bordet.
refused-no-table = Du sitter inte vid något bord. Skapa ett med `/canasta nytt`, eller slå dig ner vid ett med `/canasta gå-med`.
refused-no-lobby = Inget bord i den här kanalen söker spelare. Skapa ett med `/canasta nytt`.
refused-no-such-table = Du har inget bord som heter ”{ $text }” här. Välj ett i listan som alternativet `bord` visar.
refused-which-table = Det finns flera bord att välja på. Ge kommandot igen med alternativet `bord`:
refused-table-gone = Det bordet finns inte längre.
refused-table-lobby = Det partiet har inte börjat. Det börjar när bordet är fullt, eller när den som skapade det använder `/canasta starta`.
refused-table-playing = Det partiet har redan börjat.
refused-table-finished = Det partiet är slut.
refused-table-closed = Det bordet är stängt.
refused-name-too-long = Bordets namn får vara högst { $most } tecken långt.
refused-maker-starts = Bara den som skapade bordet kan starta i förtid.
refused-maker-ends = Bara den som skapade bordet eller en moderator kan stänga det. Vill du lämna din plats använder du `/canasta lämna`.
refused-no-partners-here = Vid det här bordet spelar alla var för sig. Gå med utan att ange någon partner.
refused-own-partner = Ange en annan person som partner.
refused-partner-taken = Den personen har redan en partner vid det här bordet. Ange någon annan, eller låt korten avgöra.

## Refusals about drafts

refused-nothing-to-undo = Det finns inget att ångra. Har du dragit, tagit högen eller kastat så ligger det fast.
refused-draft-held = Med ditt utkast går du redan ut. Gå ut, fråga om lov eller ångra.
refused-which-take = Du kan ta högen på mer än ett sätt. Välj ett.
refused-no-way-out = Du kan inte gå ut nu: ditt lag behöver { canastas-count }, och alla dina kort utom ett måste läggas ner.

## A wait that ran out

refused-busy = Jag hade för mycket att göra och hann inte, så inget har ändrats. Försök igen om en stund, och säg till den som driver boten om det fortsätter.
refused-no-answer = Datorspelaren svarade inte i tid, så inget har ändrats. Försök igen om en stund, och säg till den som driver boten om det fortsätter.
reply-overdue = Det här tar för lång tid, och jag vet ännu inte om det gick igenom. Jag försöker fortfarande. Kontrollera läget med `/hand` innan du gör om det, och säg till den som driver boten om det fortsätter.

## A loop that is stuck, for `canasta health` and the log

health-stuck = Fel: { $part ->
        [clock] klockan, som sköter tidsgränser och datorspelare,
       *[courier] kuriren, som skickar meddelanden,
    } har fastnat. { $trouble ->
        [stopped] Dess slinga har stannat.
        [cannot-look] Den kan inte leta efter arbete i databasen.
       *[hung] En av dess uppgifter har hängt sig.
    }
health-stuck-steps = Läs loggen och kontrollera disken, och starta sedan om boten. Inget drag går förlorat vid en omstart.
health-recovered = Klockan och kuriren fungerar igen.

## When Discord holds back a thread or an upload

reply-created-thread-later = Du har en plats vid **{ $table }**. Discord kunde inte skapa tråden just nu, så bordet flyttar dit senare. Ni kan spela under tiden, och andra kan gå med genom `/canasta gå-med` här.
reply-created-no-thread = Du har en plats vid **{ $table }**. Discord tillät ingen tråd, så andra kan gå med via bordets meddelande i den här kanalen.
refused-thread-not-entered = Discord svarade inte när jag försökte gå med i tråden, så inget ändrades. Försök igen om en stund.
reply-no-uploads = Discord har begränsat uppladdningar på den här servern, så jag kan inte bifoga filen. Försök igen senare.

## Pieces of refusals

# Neuter, so it stands before "kort" or "exemplar" and never before a rank.
held-count =
    { $held ->
        [0] inga
        [1] ett
        [2] två
       *[other] { $held }
    }
pair-held =
    { $held ->
        [0] , men har inga
        [1] , men har bara ett sådant kort
       *[other] { " " }från handen ihop med det översta kortet
    }
canastas-count =
    { $need ->
        [one] en canasta
       *[other] { $need } canastor
    }

## Whose turn

refused-deal-over = Given är slut.
refused-not-your-turn = Det är inte din tur. Du får ett meddelande när det är dags.
refused-draw-first = Dra eller ta högen först.
refused-already-drawn = Du har redan dragit eller tagit högen. Lägg ner om du vill, och kasta sedan.
refused-stock-empty = Talongen är slut: ta högen eller passa.
refused-pass-with-stock = Du kan bara passa när talongen är slut. Dra eller ta högen.
refused-must-take = Talongen är slut och { $card } passar i en av lagets kombinationer, så du måste ta högen.

## Melds

refused-meld-too-short = En ny kombination kräver minst tre kort, och det här passar inte i någon av lagets kombinationer.
refused-two-naturals = En kombination måste ha minst två naturliga kort. Jokrar och tvåor är vilda.
refused-too-many-wilds = En kombination får ha högst { $most } vilda kort, och den här skulle få { $count }.
refused-wilds-outnumber = En kombination får inte ha fler vilda kort ({ $wilds }) än naturliga ({ $naturals }).
refused-wild-on-canasta =
    { $room ->
        [0] I det här spelet får inga vilda kort läggas på en färdig canasta.
       *[other] Det fattas bara { $room } kort till canasta där, så fler vilda kort får inte plats.
    }
refused-mixed-ranks = Korten i en kombination ska ha samma valör, och det har inte { $cards }. Sätt komma mellan kombinationerna: `K K K, 8 8 2`.
refused-wrong-rank = { $card } passar inte i en kombination med { $ranks }.
refused-one-group-a-rank = Ditt lag har redan en kombination med { $ranks }. Bygg på den.
refused-no-such-meld = Ditt lag har ingen kombination #{ $number }. Numren syns på bordet.
refused-black-threes-alone = Svarta treor läggs ner för sig, utan vilda kort.
refused-black-threes-going-out = Svarta treor får du bara lägga ner när du går ut.
refused-black-threes-in-take = Du får inte lägga ner svarta treor samtidigt som du tar högen.
refused-sequence-naturals = En sekvens går från fyra upp till ess, utan treor och vilda kort.
refused-sequence-broken = { $cards } är varken samma valör eller en obruten följd i samma färg. Sätt komma mellan kombinationerna.
refused-sequence-too-long = En sekvens får ha högst sju kort.
refused-no-merging = Kombinationer kan bara slås ihop i Samba och Bolivia.
refused-merge-unlike = Bara två olika grupper av samma valör kan slås ihop.
refused-merge-two-canastas = Två canastor kan inte slås ihop.
refused-below-minimum = Ditt lag behöver { $minimum } poäng till första lägget, och det här ger { $points }. Lägg ner mer, eller vänta till en senare tur.

## The pile

refused-pile-empty = Högen är tom, så det finns inget att ta.
refused-pile-blocked = Högen är spärrad: ingen kan ta den när { $card } ligger överst.
refused-one-card-pile = Med bara ett kort på handen får du inte ta en hög på ett kort.
refused-pile-frozen = Högen är fryst: du behöver två naturliga { $ranks }{ pair-held }.
refused-pile-frozen-unopened = Högen är fryst för ditt lag tills ni har gjort första lägget: du behöver två naturliga { $ranks }{ pair-held }.
refused-take-needs-pair = För att ta högen till en ny kombination behöver du två naturliga { $ranks }{ pair-held }.
refused-take-needs-pair-or-wild = För att ta högen behöver du två naturliga { $ranks }, eller ett naturligt kort och ett vilt. Du har { held-count } kort av den valören.
refused-take-new-sequence = Det översta kortet kan inte påbörja en sekvens. Det kräver ett naturligt par, eller en kombination där det passar direkt.
refused-take-sequence-end = { $card } måste passa direkt i ena änden av sekvensen, utan hjälp av kort från handen.
refused-take-onto-canasta = Här får det översta kortet inte läggas ensamt på en färdig canasta: du behöver två naturliga { $ranks }{ pair-held }.
refused-take-strands = Då skulle du få färre än två kort kvar, och ditt lag behöver { canastas-count } innan du kan gå ut.
refused-take-cannot-open = Ditt lag behöver { $minimum } poäng till första lägget, och det översta kortet och din hand räcker inte till det. Resten av högen räknas inte.
refused-top-card-first = När du tar högen måste det översta kortet ingå i den första kombinationen.

## Going out

refused-discard-needed = Avsluta din tur med att kasta ett kort.
refused-canastas-needed = Ditt lag behöver { canastas-count } för att gå ut, men har { $have }. Du måste ha minst ett kort kvar efter att du har kastat.
refused-must-ask = Vid det här bordet måste du fråga om lov innan du går ut.
refused-partner-said-no = Din partner sa nej, så du får inte gå ut den här turen. Du måste ha minst ett kort kvar efter att du har kastat.
refused-no-partner = Vid det här bordet spelar alla var för sig, så det finns ingen att fråga.
refused-ask-with-one-card = Med ett enda kort kvar finns det inget att fråga om: spela det och gå ut.
refused-ask-without-going-out = Du kan bara fråga om lov när du faktiskt kan gå ut.
refused-no-question = Din partner har inte frågat om lov att gå ut.
refused-answer-first = Din partner frågar om lov att gå ut. Svara ja eller nej.
refused-awaiting-answer = Bordet väntar på svar på frågan ”Får jag gå ut?”

## Setting up

refused-unknown-game = Spelen heter `canasta`, `samba`, `bolivia` och `hand-and-foot`.
refused-five-players = Canasta går inte att spela med fem spelare. Spela Samba, eller skapa ett bord för sex och starta det med en datorspelare.
refused-table-size = Canasta är för 2, 3, 4 eller 6 spelare, och de andra spelen för 2 till 6.
refused-house-rule-range = Husregeln ”{ $option }” måste vara från { $low } till { $high }.
