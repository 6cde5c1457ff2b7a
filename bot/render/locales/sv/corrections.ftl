button-put-right = Rätta
button-log = Logg
button-try-again = Försök igen
button-a-computer = En dator
overview-fill = Starta, stäng eller ändra ett väntande bord
fix-how = Välj spelaren om det gäller ett parti, poäng, en ersättare eller en borttagning. Allt här kräver ett skäl, förs in i loggen och kan ångras där.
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
    } { $round } ({ $result }): { $game }
fix-game-how = Ett struket parti ger ingen poäng, så en omgång utan andra partier ger 0. Ett omspel ger nya kort till samma platser, och räknas i stället.
fix-reason = Skälet, som alla medlemmar kan läsa
fix-done = Det är post { $number } i loggen.
fix-changes-champion = **Det här ändrar vem som vann.** Klubben får besked när alla partier är slut.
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
fix-remove = { $season }: { $name } tas bort, och datorn tar över de partier som pågår.
    .label = Ta bort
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
    }: ”{ $reason }”
refused-reason-needed = Ange ett skäl på högst { $most } tecken. Alla medlemmar kan läsa det i loggen.
refused-points-range = Ange ett helt antal poäng från 1 till { $most }, med minus för avdrag.
refused-correction-stale = Läget har ändrats sedan det visades. Öppna **Rätta** igen.
refused-correction-done = Det står redan i loggen.
refused-undone-already = Den posten är redan ångrad, eller ångrar själv en annan. Gör rättelsen på nytt om du vill ha tillbaka den.
refused-undo-later-first = En senare post bygger på den. Ångra den senare först.
refused-undo-too-late = Spelet har gått vidare sedan den posten, så den går inte att bara ta tillbaka. Gör en ny rättelse i stället.
refused-void-already = Det partiet är redan struket.
refused-replayed-already = Det partiet har redan ett omspel. Du kan låta omspelet spelas om.
refused-not-drawn-yet = Den spelaren har inte lottats än, och har inga poäng att ändra.
refused-league-paused = Spelet är redan pausat.
refused-league-not-paused = Spelet är inte pausat.
refused-round-turning = Omgången avslutas just nu. Försök igen om en minut.
refused-invited-is-in = Den personen är redan anmäld.
refused-substitute-plays = En ersättare får inte ha lottats här, och får inte ha någon partner.
refused-not-at-that-table = Den personen är inte utsedd till det här bordet. Välj en av dem som står i listan.
refused-nobody-seated = Ingen har satt sig än. Vänta på någon, eller stäng bordet.
