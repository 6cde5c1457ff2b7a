button-put-right = Rätta
button-log = Logg
button-try-again = Försök igen
button-a-computer = En dator
overview-fill = Starta, stäng eller ändra ett väntande bord
fix-how = Välj spelaren om det gäller ett parti, poäng, en ersättare, ett utträde eller en diskning. Allt här kräver ett skäl, förs in i loggen och kan ångras där.
fix-pick-player = En spelare
fix-pick-game = Ett av spelarens partier
fix-pick-spoiled = Spela om ett parti där korten har visats
fix-pick-leaver = Ge bort någons plats
fix-pick-reserve = En reserv
fix-who-instead = Vem tar platsen efter { $name } vid **{ $table }**?
fix-lobby-row = { $name } { $seated ->
        [1] har satt sig.
       *[0] har inte kommit.
    }
fix-player = **{ $name }** har plats { $place }, med { $score } poäng{ $entered ->
        [1] {""}
       *[0] , och är inte längre anmäld
    }. En ersättare tar över poängen och de partier som pågår.
fix-game-row = { $replay ->
        [1] Omspel av omgång
       *[0] Omgång
    } { $round }: { $game } ({ $result })
fix-game-how = Ett struket parti ger alla { $points }, och en walkover { $points } mot 0. Ett omspel ger nya kort till samma platser, och räknas när någon har gjort ett drag i det. Det senaste beslutet gäller.
fix-reason = Skälet
    .about = Arrangörerna och de som berörs kan läsa det.
fix-done = Det är post { $number } i loggen.
fix-changes-champion = **Det här ändrar vem som vann.** Klubben får besked när inget omspel återstår.
fix-void = { $season }: ett parti i omgång { $round } stryks ({ $game }).
    .label = Stryk partiet
fix-replay = { $season }: ett parti i omgång { $round } spelas om ({ $game }).
    .label = Spela om partiet
fix-points = { $season }: { $points } poäng för { $name }.
    .label = Ge eller dra poäng
    .field = Poäng, med minus för avdrag
    .example = 2 eller -3
fix-deadline = { $season }: { $round ->
        [0] starten
       *[other] slutet på omgång { $round }
    } flyttas till { $when }.
    .label = Flytta tidsgränsen
    .field = Den nya tidpunkten
    .example = +3 dagar, 10 jan eller fredag 20:00
fix-pause = { $season } pausas.
    .label = Pausa
fix-resume = { $season } återupptas.
    .label = Återuppta
fix-invite = { $season }: { $name } bjuds in att spela.
    .label = Bjud in någon
fix-remove = { $season }: { $name } tas ur spel, och behåller sina resultat. Datorn tar över de partier som pågår.
    .label = Ta ur spel
fix-substitute = { $season }: { $other } tar över efter { $name }.
    .label = Sätt in en ersättare
fix-start = Bord { $table } startar, med datorer på de tomma platserna.
    .label = Starta med datorer
fix-close = Bord { $table } stängs.
    .label = Stäng bordet
fix-reseat = Bord { $table }: { $other } tar platsen efter { $name }.
    .label = Ge bort en plats
fix-undo =
    .label = Ångra en post
log-title = Arrangörernas logg{ $pages ->
        [one] {""}
       *[other] {" "}· sida { $page } av { $pages }
    }
log-empty = Ingen arrangör har behövt rätta något.
log-undo = Ångra en post
log-undoes = Post { $number } ångras. Den löd: { $what }
log-undone = *Ångrad genom post { $number }.*
log-by = { $name }{ $plays ->
        [1] , som själv spelar
       *[0] {""}
    }
refused-reason-needed = Ange ett skäl på högst { $most } tecken.
refused-points-range = Ange ett helt antal poäng från 1 till { $most }, med minus för avdrag.
refused-correction-stale = Läget har ändrats sedan det visades. Öppna **Rätta** igen.
refused-correction-done = Det står redan i loggen.
refused-undone-already = Den posten är redan ångrad, eller ångrar själv en annan. Gör rättelsen på nytt om du vill ha tillbaka den.
refused-undo-later-first = Post { $number } gäller samma person, parti eller datum. Ångra den först.
refused-undo-too-late = Spelet har gått vidare sedan den posten, så den går inte att bara ta tillbaka. Gör en ny rättelse i stället.
refused-replayed-already = Det partiet har redan ett omspel. Du kan låta omspelet spelas om.
refused-not-drawn-yet = Den spelaren har inte lottats än, och har inga poäng att ändra.
refused-league-paused = Spelet är redan pausat.
refused-league-not-paused = Spelet är inte pausat.
refused-round-turning = Omgången avslutas just nu. Försök igen om en minut.
refused-invited-is-in = Den personen är redan anmäld.
refused-substitute-plays = En ersättare får inte ha lottats här, och får inte ha någon partner.
refused-not-at-that-table = Den personen är inte utsedd till det här bordet. Välj en av dem som står i listan.
refused-nobody-seated = Ingen har satt sig än. Vänta på någon, eller stäng bordet.

fix-player-how = **Ta ur spel** låter resultaten och placeringen stå kvar. **Diskvalificera** tar också bort { $pairs ->
        [1] parets
       *[0] spelarens
    } placering.
fix-disqualify = { $season }: { $name } diskvalificeras, och får ingen placering.
    .label = Diskvalificera
fix-result = { $season }: ett resultat förs in för ett parti i omgång { $round } ({ $game }): { $result }.
    .label = För in ett resultat
    .field = Båda sidornas poäng, i den här ordningen
    .example = 1250 - 800
fix-walkover = { $season }: ett parti i omgång { $round } ({ $game }) går på walkover till { $side }.
    .label = Döm walkover
fix-walkover-to = Walkover till { $side }
fix-strike = Dagens giv { $date }: resultatet för { $name } stryks.
    .label = Stryk ett dagsresultat
fix-day = **Given den { $date }.** { $count ->
        [0] Den har inget resultat att stryka.
       *[other] Ett resultat som du stryker ger inga poäng, och ingen jämförs med det.
    }
fix-public = Vem mer får läsa skälet
    .box = Alla medlemmar
fix-replay-later = Omspelet delas ut efter kvällens sista omgång.
log-by-partner = Vald av partnern, { $name }
log-reason = { $by }: ”{ $reason }”
log-favours = **Ett beslut som kan gynna en arrangör som själv spelar:**
refused-ruled-already = Det är redan beslutat.
refused-disqualified = Den spelaren är diskvalificerad. Ångra det i loggen för att släppa in spelaren igen.
refused-result-unreadable = Ange de två sidornas poäng med ett streck emellan, till exempel 1250 - 800.
fix-no-day = Ingen har spelat dagens giv här på sistone, så det finns inget resultat att stryka.
