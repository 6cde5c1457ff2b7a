## Commands

command-club = klubb
    .about = Sköt serverns klubb
command-club-setup = ställ-in
    .about = Gör kanalen till klubbens, och välj vad nya bord utgår från
command-club-table = bord
    .about = Bjud in valda personer till ett nytt bord
command-club-overview = översikt
    .about = Se vem varje bord väntar på
command-league = liga
    .about = Serverns liga
command-league-start = starta
    .about = Öppna anmälan till en ny säsong eller en spelkväll
command-league-join = gå-med
    .about = Spela från och med nästa omgång
command-league-leave = lämna
    .about = Spela inga fler omgångar efter den här
command-league-skip = stå-över
    .about = Stå över nästa omgång
command-league-standings = tabell
    .about = Visa ligatabellen
command-league-stop = avbryt
    .about = Avsluta säsongen nu
command-daily = dagens
    .about = Spela dagens giv, som är lika för alla i klubben
option-role = roll
    .about = Vilka som får arrangera, utöver dem med Hantera server; @everyone för inga fler
option-news = nyheter
    .about = Ett tyst inlägg om dagen, när det finns nyheter
option-paired = i-par
    .about = Spelare 1 och 2 är partner, 3 och 4, och 5 och 6; med False avgör lotten
option-player-1 = spelare-1
    .about = Någon att bjuda in, partner till spelare 2
option-player-2 = spelare-2
    .about = Någon att bjuda in, partner till spelare 1
option-player-3 = spelare-3
    .about = Någon att bjuda in, partner till spelare 4
option-player-4 = spelare-4
    .about = Någon att bjuda in, partner till spelare 3
option-player-5 = spelare-5
    .about = Någon att bjuda in, partner till spelare 6
option-player-6 = spelare-6
    .about = Någon att bjuda in, partner till spelare 5
option-rounds = omgångar
    .about = Antal omgångar; 4 om inget anges
option-round-days = omgångsdagar
    .about = Hur lång en omgång är; annars 21 dagar, eller fler om spelet kräver det
option-round-minutes = omgångsminuter
    .about = Hur lång kvällens omgång får vara; annars 30, eller mer om spelet kräver det
option-entry-days = anmälningsdagar
    .about = Dagar till första omgången; 7 om inget anges
option-season = säsong
    .about = Dess nummer; annars den senaste
option-csv = csv
    .about = Som en fil för kalkylprogram
option-until = till
    .about = Dagen du är tillbaka, till exempel 10 jan, måndag eller 2 veckor

## The home and the organiser

help-title-club = Klubben
help-club =
    `/dagens` är en giv om dagen, densamma för alla på servern.
    `/liga tabell` visar ligan eller spelkvällen, med en knapp för att gå med.
    `/klubb ställ-in` gör en kanal till klubbens, och `/liga starta` öppnar en säsong eller en spelkväll, för den som får hantera servern.
club-home = **Välkommen till kortklubben**
    Spela dagens giv på några minuter, gå med i ligan eller starta ett bord med vänner.
club-defaults = Nya bord spelar { $game } ({ $pace }).
club-tools = **Arrangörens verktyg**
club-zone = Klubbens dygn följer klockan i { $zone }.
club-news-on = Nyheterna kommer klockan 9, de dagar det finns några.
club-news-off = Nyheterna är avstängda.
club-role = Arrangörer: de med Hantera server, och { $role }.
club-no-role = Arrangörer: de med Hantera server.
club-set-up = Den här kanalen är klubbens. Fäst dess startmeddelande, så att alla hittar det.
club-saved = Sparat.
club-pick-role = En roll som får arrangera
club-pick-people = Två till sex personer
club-whom = Vilka ska spela { $game }? Lotten avgör paren; vill du välja dem använder du `/klubb bord`.
form-club = **Det som nya bord och dagens giv utgår från**
form-league = **En ny säsong:** fyra omgångar på minst tre veckor, med start om en vecka. För andra datum använder du `/liga starta`.
button-daily = Dagens giv
button-league = Liga
button-organiser = Arrangör
button-overview = Översikt
button-seat-people = Bjud in till bord
button-start-league = Starta en liga
button-stop-league = Avbryt ligan
button-defaults = Spel och regler
button-save-defaults = Spara
button-open-entry = Öppna anmälan
button-club-zone = Tidszon
button-news-on = Slå på nyheter
button-news-off = Stäng av nyheter
reply-arranged = **{ $table }** är dukat. Spelarna tillfrågas i den här kanalen, och partiet börjar när alla har tackat ja.
notice-arranged = Arrangören har en plats åt dig vid **{ $table }**. Den hålls till { $until }.
notice-awaits-named = **{ $table }** väntar på att { $count } spelare ska tacka ja.
refused-awaits-named = Arrangören har bjudit in spelare som inte har svarat än. Bordet väntar tills de har svarat, eller tills deras dygn har gått.
lobby-arranged = Partiet börjar när alla har tackat ja.
lobby-held-with = { $number }. *hålls åt* { $mention }, i par med { $partner }
overview-title = { $count ->
        [one] 1 öppet bord
       *[other] { $count } öppna bord
    }{ $pages ->
        [one] {""}
       *[other] {" "}· sida { $page } av { $pages }
    }
overview-none = Servern har inget öppet bord.
overview-waits = **{ $table }** började vänta på { $name } { $since }.
overview-paused = **{ $table }** är pausat. Turen kom till { $name } { $since }.
overview-all-away = **{ $table }**: alla är borta. Det stannade { $since }.
overview-computer = **{ $table }**: turen kom till datorn { $since }.
overview-lobby = **{ $table }** behöver { $free } till. Det ändrades senast { $since }.
overview-nudge = Påminn någon
overview-stand-in = Sätt in en vikarie för någon
reply-nudged = Spelaren som **{ $table }** väntar på har fått en påminnelse.
news-nudged = Arrangören påminner om att { $table } väntar.
refused-nudged-today = Det bordet har redan fått en påminnelse. Försök igen när ett dygn har gått.
refused-organisers-only = Det får bara klubbens arrangörer göra: de med Hantera server, eller en roll som de har valt.
refused-role-by-admin = Bara den som har Hantera server kan välja vilka som arrangerar.
refused-club-in-channel = En klubb behöver en vanlig textkanal, inte en tråd. Försök igen i en sådan.
refused-named-twice = Någon är nämnd två gånger. Ange varje spelare en gång.
refused-left-that-server = Du är inte längre med på den servern.
refused-timed-out-there = Du har timeout på den servern, så du kan inte börja något där just nu. Dina partier fortsätter.

## Tables of a league or a daily deal

refused-fixed-terms = Ligapartier och dagens giv behåller sina platser och klockor, och spelas till slut. Kan du inte spela använder du `/canasta borta`.
refused-sealed = Det är dagens giv, så korten är hemliga tills dagen är slut. Välj ett tidigare parti med `/canasta historik`.
sealed-until-close = De andras händer, historiken och genomgången öppnas när dagen är slut, under `/canasta historik`.
question-play-out = Ska datorn spela klart **{ $table }** åt alla? Resultatet räknas.
end-played-out = Datorn spelar klart, och resultatet räknas.
question-leave-fixed = Vill du lämna **{ $table }**? Datorn spelar dina kort, och resultatet är fortfarande ditt.
reply-stands-in = Datorn spelar åt dig vid **{ $table }**, fram till `/canasta tillbaka`.
reply-away-until = Du är borta till { $when }, och får sedan tillbaka dina platser. { $count ->
        [0] Datorn spelar åt dig i ligapartier som börjar innan dess.
        [one] Datorn spelar åt dig vid ett bord.
       *[other] Datorn spelar åt dig vid { $count } bord.
    }
reply-holiday-over = Välkommen tillbaka. Datorn spelar inte åt dig någonstans.

## The league

league-table-name = Ligaomgång
league-heading = **{ $club } · ligasäsong { $number }**
league-started = Anmälan är öppen, och klubbens kanal får veta det. Vill du spela själv går du med här nedanför.
league-entry = Anmälan är öppen: { $calendar }.
league-how = { $partners ->
        [fixed] Du behåller samma partner. En omgång är { $deals ->
            [one] en giv
           *[other] en match på { $deals } samtidiga givar
        } mot ett annat par, med ett dygn per drag. Välj partner här nedanför, eller gå med ensam så paras du ihop med någon.
       *[changing] En omgång är tre eller fyra partier på en giv, med växlande partner och ett dygn per drag. Du kan gå med, stå över eller lämna när du vill.
    }
league-round = Omgång { $number } av { $rounds } slutar { $when }.
league-closing = Säsongen håller på att avslutas.
league-champion = Säsongen är slut. { $count ->
        [one] Mästare är
       *[other] Delade mästare är
    } **{ $names }**, med { $score } poäng.
league-no-champion = Säsongen är slut, utan något parti som räknas.
league-own = Du har plats { $place } av { $count }, med { $score } poäng.
league-in = Du är anmäld till omgång { $number }.
league-skips = Du står över omgång { $number }.
league-out = Du är inte anmäld till omgång { $number }.
league-entrants = { $count ->
        [one] 1 anmäld
       *[other] { $count } anmälda
    }
league-soon = Omgång { $number } börjar { $when }. Kan du inte spela kan du stå över.
league-begun = Omgång { $number } har börjat. Du har { $count ->
        [one] ett parti
       *[other] { $count } partier
    }, att spela klart till { $when }.
league-deadline = Omgång { $number } slutar { $when }. Då spelar datorn klart { $count ->
        [one] ditt öppna parti
       *[other] dina { $count } öppna partier
    }.
league-your-turn = När det här skickades var det din tur i { $count ->
        [one] ett
       *[other] { $count }
    }.
league-round-off = Omgång { $number } spelas inte, eftersom för få är anmälda. Det behövs { $fewest }.
league-benched = Du gjorde inget drag i omgång { $number }, så du lottas inte till fler partier förrän du går med igen.
league-ask-stop = Vill du avsluta säsong { $number } nu? De omgångar som är färdigspelade gäller. Det går inte att ångra.
league-ask-call-off = Vill du ställa in säsong { $number } innan den har börjat? De anmälda får besked.
league-stopped = Säsongen avslutas, och deltagarna får besked.
league-file = Tabellen finns i { $file }.
standing = { $name }: **{ $score }** ({ $rounds })
standing-round = O{ $number }
one-decimal = { $whole },{ $tenths }
name-erased = (raderad)
name-above = (se ovan)
csv-place = Plats
csv-name = Namn
csv-score = Poäng
csv-round = Omgång { $number }
csv-won = Vunna partier
csv-played = Spelade partier
button-join-league = Gå med i ligan
button-leave-league = Lämna ligan
button-skip-round = Stå över omgång { $number }
button-play-round = Spela omgång { $number }
button-standings = Tabell
button-earlier-season = Tidigare säsong
button-later-season = Senare säsong
button-csv = CSV
refused-no-league = Det finns ingen liga här än. En arrangör kan starta en med `/liga starta`.
refused-league-running = En säsong pågår, och en server har en i taget. `/liga avbryt` avslutar den.
refused-league-over = Den säsongen är redan slut.
refused-league-in-server = Använd det kommandot på ligans egen server.
refused-no-such-season = Servern har inte haft någon säsong { $number }.
refused-league-full = Ligan är full, med { $most } deltagare.
refused-league-entered = Du är redan med i nästa omgång.
refused-league-not-entered = Du är inte med i ligan. Du går med genom `/liga gå-med`.
refused-no-round-to-come = Ingen omgång återstår att börja.
refused-round-begun = Den omgången har börjat. Kan du inte spela den använder du `/canasta borta`.

## The daily deal and the news

daily-name = Dagens giv
daily-begun = Dagens giv har börjat: ett försök, utan tips, med samma kort som alla andra.
daily-which = Vilken klubbs giv?
daily-heading = **{ $club } · given den { $date }**
daily-own = Din marginal är { $margin }: { $open ->
        [1] när det här skrevs plats
       *[0] plats
    } { $place } av { $count }, och { $score } %.
daily-closes = Dagen tar slut: { $when }.
daily-title = Given den { $date }
daily-day = Dagen
daily-result = { $place }\. { $name }: { $margin } ({ $score } %)
daily-par = Par, alltså Expert på din plats: { $margin }
daily-no-par = Par spelas fortfarande.
daily-week = Veckan, efter vars och ens fyra bästa dagar
daily-week-row = { $place }\. { $name }: { $score } på { $days ->
        [one] 1 dag
       *[other] { $days } dagar
    }
daily-streak = Klubbens svit är { $days } dagar.
button-refresh = Uppdatera
refused-daily-tried = Du har redan gjort ditt försök på dagens giv. I morgon kommer en ny.
refused-daily-cards-known = Värden har återställt en säkerhetskopia, så jag vet inte längre vem som har sett dagens kort, och ingen mer kan börja på dagens giv. I morgon kommer en ny.
refused-daily-in-server = Spela `/dagens` en gång på din server, så fungerar det sedan här också.
news-heading = **Klubbnytt**
news-finished = Avslutade partier
news-game = **{ $table }** · { $result }
closed-deadline = Omgången är slut, så bordet är stängt.
closed-untouched = Omgången tog slut innan någon hade gjort ett drag. Tabellen visar vad partiet gav.
closed-season-stopped = Arrangören har avbrutit säsongen, så partiet är stängt och ger inga poäng.
closed-unfinished = Given spelades inte klart, så den ger inga poäng. Det kommer en ny varje dag.
closed-hands-shown = Värden har återställt en säkerhetskopia, och korten i den här given kan ha visats sedan den gjordes. Därför ger den inga poäng.
end-unfinished = Given står då som ofullbordad. Den ger inga poäng, och du får inget nytt försök.
clock-ends = Spela klart senast { $at } ({ $when }), annars ger given inga poäng.
refused-force-own-contest = Du spelar själv i det partiet, så du får inte bestämma över det. En annan moderator kan ingripa.
played-out = { $why ->
        [named] Moderatorn { $name } stängde partiet.
        [moderator] En moderator stängde partiet.
        [deadline] Omgången tog slut före partiet.
        [season-stopped] Arrangören avbröt säsongen.
        [agreed] De som fortfarande spelade avslutade partiet.
        [abandoned] Ingen spelade längre.
        [empty] Alla lämnade bordet.
       *[other] Partiet avslutades i förtid.
    } { $over ->
        [1] Datorn spelade klart åt alla.
       *[0] Datorn spelar klart, och resultatet räknas.
    }
stood-in = Datorn spelade { $turns }.
turns-for = { $count ->
        [one] en tur
       *[other] { $count } turer
    } åt { $name }
wound-back = Värden har återställt en säkerhetskopia, så bordet är tillbaka där det stod { $when }. Senare drag är borta.
hands-shown = Korten kan ha visats innan säkerhetskopian återställdes, så { $contest ->
        [1] arrangören kan låta det spelas om
       *[0] partiet påverkar ingen rating
    }.
notice-wound-back = { $table } har backats till ett tidigare läge.
club-wound-back = Värden har återställt en säkerhetskopia, så klubben är tillbaka där den stod { $when }. Senare anmälningar, resultat och inställningar är borta. Tiden däremellan räknas inte mot någon.
league-replay-offered = Återställningen öppnade { $count ->
        [one] ett parti
       *[other] { $count } partier
    } på nytt, där korten kan ha visats. En arrangör kan beordra omspel med nya kort här nedanför. Annars fortsätter spelet, och räknas.
club-ask-move = Inställningarna är sparade. Klubbens kanal är { $channel }. Vill du flytta klubben hit? Då hamnar startmeddelandet, nyheterna och nya ligapartier här.
button-move-club = Flytta klubben hit
button-keep-club = Låt den vara kvar
league-new = En ny säsong: { $calendar }.
league-calendar = { $rounds ->
        [one] en omgång
       *[other] { $rounds } omgångar
    } { $game } på { $days } dagar, från { $when }
league-length = Om alla tittar in två gånger om dagen tar ett parti ungefär { $needed } dagar. Med omgångar på { $given } dagar { $tenths ->
        [0] blir knappt något parti klart
        [1] blir ungefär ett parti av tio klart
        [9] blir minst nio partier av tio klara
       *[other] blir ungefär { $tenths } partier av tio klara
    }. Datorn spelar klart resten.
league-void-round = Den avbröts i omgång { $number }, som inte räknas.
league-champion-helped = Datorn spelade åt mästaren i { $count ->
        [one] ett parti
       *[other] { $count } partier
    }.
league-away = Medan du är borta behåller du din plats i säsongen, och datorn spelar åt dig. Ett parti där den spelar det mesta ger dig högst { $most } poäng. Det upphör med `/canasta tillbaka`.
league-away-skip = Omgång { $number } börjar { $when }, medan du är borta. Står du över får du 0 i den, och ingen får datorn som partner.
league-ask-count = I omgång { $number } är { $finished } av { $games } partier klara. Om du räknar den omgången spelar datorn klart de partier som har börjat, och de andra stryks.
button-stop-void = Avbryt, utan omgång { $number }
button-stop-count = Avbryt, och räkna omgång { $number }
standings-by-computer = † Datorn spelade en del: som vikarie, eller genom att spela klart ett parti. Antalen finns i CSV-filen.
standings-dropped = Varje spelares sämsta omgång, { $drawn ->
        [0] som är överstruken
       *[1] inom parentes
    }, räknas inte.
csv-by-computer = Partier där datorn spelade en del
csv-played-out = Partier som datorn spelade klart
csv-id = Discord-id
daily-own-unfinished = Du spelade inte klart given, så den ger inga poäng.
daily-unfinished = Inte klara: { $names }
daily-which-of-many = Vilken klubbs giv? För en som inte finns här använder du `/dagens` på dess server.
option-evening = kväll
    .about = Spela alla omgångar i ett svep, samma kväll
option-start = start
    .about = När kvällen börjar, till exempel 19:30, fredag 19 eller om 20 minuter
option-partners = partnerskap
    .about = Växlande partner eller fasta par; växlande om inget anges
choice-changing = Växlande partner
choice-fixed = Fasta par
season-name = { $kind ->
        [evening] Spelkväll
       *[season] Säsong
    } { $number }
league-which = Vilken menar du?
league-paused = Arrangören har pausat spelet. Inga tidsgränser eller klockor går förrän det återupptas.
league-check-in = { $open ->
        [1] **Incheckningen är öppen.** Den som inte har checkat in är inte med i omgång 1.
       *[0] Incheckningen öppnar { $when }. Den som inte har checkat in vid starten är inte med.
    }
league-must-check-in = Du är anmäld, men har inte checkat in än.
league-checked-in = Du har checkat in till omgång { $number }. Din hand kommer hit, senast { $when }.
league-resting = Omgång { $number } är slut. Nästa börjar { $soon }.
league-bye = Omgång { $number } har börjat, och ert par står över, vilket ger { $points } poäng. Omgången slutar { $when }.
league-new-champion = En rättelse har ändrat resultatet. Den står i klubbens logg.
league-pick-partner = Välj partner
league-partner = Din partner är **{ $name }**.
league-partner-awaited = Du har bett { $name } att bli din partner. Utan svar före lottningen paras du ihop med någon annan.
league-no-partner = Du har ingen partner än. Välj en med `/liga gå-med partner:`, annars får du en vid lottningen.
league-partner-gone = Paret behåller sina poäng, och du spelar vidare med datorn. Utse en ersättare med `/liga gå-med partner:`.
league-partner-left = Din partner är inte längre anmäld.
league-partner-answered = Din fråga om partner har fått svar.
league-partner-asked = { $names } vill ha dig som partner.
company = Du spelar med { $partner }, mot { $opponents }.
a-computer = en dator
draw-title = Lottningen till omgång { $number }
draw-row = { $number }\. { $text }
draw-game = { $ours } – { $theirs }
draw-beat = { $winners } slog { $losers } med { $margin }
draw-bye = Står över, för { $points } poäng: { $names }
result-playing = pågår
result-void = struket
result-none = inget resultat
result-tied = oavgjort
result-won = { $side } vann med { $margin }
ties = Vid lika poäng avgjorde { $by }: { $figures }.
tie-figure = { $value } för plats { $place }
tie-margin = snittmarginal
standing-adjusted = { $points } från arrangören
standing-substitute = en ersättare tog över; spelade partier: { $games }
csv-adjusted = Poäng från arrangören
csv-tie = Särskiljning
closed-organiser = Arrangören stängde bordet.
closed-called-off = Arrangören ställde in omspelet, så det ger inga poäng.
button-check-in = Checka in
button-my-table = Mitt bord
button-whole-draw = Resten av lottningen
button-start-evening = Starta en spelkväll
button-open-pairs = Öppna anmälan för fasta par
button-accept-partner = Spela med { $name }
button-decline-partner = Nej tack
evening-start-example = 19:30, fredag 19 eller om 20 minuter
evening-zone = Om du inte angav någon tidszon läste jag tiden enligt { $zone }. Den kan flyttas med **Rätta** under **Arrangör**.
evening-in-the-way = Den här spelkvällen är redan öppen, så en till kan inte utlysas riktigt än.
evening-league-table-name = Kvällsomgång
evening-league-heading = **{ $club } · spelkväll { $number }**
evening-league-calendar = { $rounds ->
        [one] en omgång
       *[other] { $rounds } omgångar
    } { $game }, från { $when }
evening-league-how = En omgång är en giv på högst { $minutes } minuter, { $partners ->
        [fixed] med samma partner hela kvällen
       *[changing] med en ny partner varje gång
    }. Din hand kommer som DM. Kommer du sent är du med från nästa omgång.
evening-league-length = Med { $seconds } sekunder per drag tar en giv ungefär { $needed } minuter. Med omgångar på { $given } minuter { $tenths ->
        [0] blir knappt något parti klart
        [1] blir ungefär ett parti av tio klart
        [9] blir minst nio partier av tio klara
       *[other] blir ungefär { $tenths } partier av tio klara
    }. Datorn spelar klart resten.
evening-league-round = Omgång { $number } av { $rounds } slutar senast { $soon }.
evening-league-closing = Spelkvällen håller på att avslutas.
evening-league-champion = Spelkvällen är slut. { $count ->
        [one] Vinnare är
       *[other] Vinnarna är
    } **{ $names }**, med { $score } poäng.
evening-league-no-champion = Spelkvällen är slut, utan något parti som räknas.
evening-league-soon = Spelkvällen börjar { $when }. Checka in för att spela.
evening-league-benched = Datorn fick ta din plats i omgång { $number }.{ $more ->
        [1] {" "}Checka in igen för att spela omgången efter den här.
       *[0] {""}
    }
evening-league-ask-stop = Vill du avsluta spelkväll { $number } nu? De omgångar som är färdigspelade gäller. Det går inte att ångra.
evening-league-ask-call-off = Vill du ställa in spelkväll { $number } innan den har börjat? De anmälda får besked.
evening-league-stopped = Spelkvällen avslutas, och deltagarna får besked.
evening-button-join-league = Anmäl dig till kvällen
evening-button-leave-league = Lämna spelkvällen
evening-button-stop-league = Avbryt spelkvällen
evening-button-later-season = Senare kväll
evening-button-earlier-season = Tidigare kväll
refused-evening-running = En spelkväll är redan öppen. Nästa kan utlysas när den har börjat och ingen annan är öppen. `/liga avbryt` avslutar en.
refused-evening-has-no-days = En omgång på en spelkväll är en giv. Utelämna dagarna och antalet givar, och ange `start` eller `omgångsminuter`.
refused-start-needs-evening = `start` och `omgångsminuter` gäller en spelkväll. Lägg till `kväll:True`, eller ange säsongens tider i dagar.
refused-deals-need-pairs = Matcher på flera givar är till för fasta par. Välj fasta par, eller utelämna `givar`.
refused-league-has-no-pairs = Här växlar man partner, och lottningen väljer dem. Gå med utan att ange någon.
refused-league-barred = Arrangören har tagit bort dig. Det står i klubbens logg, och en arrangör kan släppa in dig igen.
refused-has-partner = Du har redan en partner. Du kan välja en ny när en av er har lämnat.
refused-partner-in-a-pair = Den personen har redan en partner. Välj någon annan, eller gå med ensam.
refused-partner-barred = Arrangören har tagit bort den personen. Välj någon annan, eller gå med ensam.
refused-both-have-played = Ni har båda spelat för andra par, vars poäng inte kan slås ihop. Välj någon som inte har spelat än.
refused-too-many-wishes = Du har redan frågat { $most } personer. Låt din partner välja dig, eller gå med ensam.
refused-not-asked = Den frågan gäller någon annan, eller har tagits tillbaka.

## Points, and why

button-all-my-games = Alla mina partier
league-barred = Arrangören har tagit dig ur spel, så en dator fick din plats i de partier som pågick.
points-title = Så räknas poängen
points-how = Ett parti ger { $even }, plus eller minus 1 för varje påbörjade { $step } av marginalen, upp till { $even }.{ $several ->
        [1] {" "}En omgång är snittet av dina partier.
       *[0] {""}
    }
points-changed = Ett parti gav dig andra poäng än resultatet skulle ha gett.
points-of-game = Omgång { $round }, mot { $opponents }: **{ $points }**. { $why }
points-of-round = Omgång { $round }: **{ $points }**. { $why }
points-result = Arrangören förde in resultatet.
points-walkover = Arrangören dömde walkover.
points-bye = Ni stod över.
points-unplayed = Ingen gjorde något drag, och det var inte ditt fel.
points-margin = Din marginal var { $margin }.
points-void = Partiet är struket.
points-no-move = Du gjorde inget drag, och hade inte sagt att du var borta.
points-absent = Datorn gjorde de flesta av dina drag, vilket ger högst { $most }.
points-slow = Partiet blev inte klart, och hade mest väntat på din sida, vilket ger högst { $most }.
points-opponents-absent = Motståndarna var frånvarande, vilket ger dig minst { $least }.
points-opponent-slow = En motståndare var för långsam för att bli klar, vilket ger dig minst { $least }.
league-slow-cap = **Hittills har ett parti mest väntat på din sida.** Är det inte klart då ger det dig högst { $most } poäng.
league-deadline-cap = Den som har låtit ett ofärdigt parti vänta mycket längre än motståndarna får högst { $most } poäng.
league-in-if-playing = Du är anmäld till omgång { $number }, så länge du spelar den här.
league-own-disqualified = Du är diskvalificerad, och har ingen placering.
standing-disqualified = diskvalificerad
standing-played-by = { $name } { $count }
name-substitute = { $name } (för { $earlier })
tie-head-to-head = inbördes poäng
tie-kept = dåtidens regler
csv-remarks = Anmärkningar
result-walkover = walkover till { $side }
result-entered = { $result }, enligt arrangören
daily-struck = Struket av arrangören: { $names }
daily-own-struck = Arrangören har strukit ditt resultat, så det ger inga poäng.

## Evenings

club-winners = Tidigare vinnare
club-winner = { $season }, { $when }: **{ $names }**
button-same-again = Samma sak nästa vecka
button-stop-numbered = Avbryt spelkväll { $number }
evening-field-start = När den börjar (tomt: om 30 minuter)
evening-field-rules = Spel och regler
evening-field-partners = Partner
evening-field-rounds = Omgångar
evening-field-minutes = Minuter per omgång
evening-minutes-about = Tomt: 30, eller mer om nio givar av tio behöver det.
refused-evening-number = Ange ett heltal från { $low } till { $high } för { $field ->
        [rounds] omgångarna
       *[minutes] minuterna per omgång
    }, eller lämna rutan tom.
