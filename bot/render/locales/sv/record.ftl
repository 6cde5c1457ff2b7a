## Many tables

command-games = partier
    .about = Dina bord, med dem som väntar på dig först
games-title = Dina bord
games-mine = **{ $table }** · { $score }
    ▶ **Din tur**, som började { $since }
games-playing = { $table }: pågår
games-lobby = { $table }: har inte börjat

option-thread = tråd
    .about = Ge bordet en egen tråd
permission-create-public-threads = Skapa offentliga trådar
reply-created-thread = Du har en plats vid **{ $table }**, i { $thread }. Andra kan gå med där, eller med `/canasta gå-med` här.
refused-no-thread-here = Ett bord kan bara få en egen tråd i en vanlig textkanal på en server. Utelämna `tråd` här.

button-rematch = Revansch
reply-rematch = Du har en plats vid **{ $table }**. Partiet börjar när de andra också har tryckt på Revansch.

## History

command-history = historik
    .about = Ett partis protokoll och de drag som alla såg
option-deal = giv
    .about = Vilken giv; annars den senaste
option-export = exportera
    .about = Få ett avslutat parti som en fil
history-others = Ett annat parti
history-deal = Giv { $number }: { $points }
history-totals = **Summa: { $points }**
history-no-score = Ingen giv har räknats än.
history-moves = Giv { $number }, sida { $page } av { $pages }
button-earlier = Tidigare
button-later = Senare
button-previous = Föregående
button-next = Nästa
button-export = Exportera
reply-export = Hela partiet, med en rad för varje giv. Så spelar du upp det: `canasta referee < { $file }`
refused-no-history = Du har inga partier, och inget har spelats i den här kanalen.
refused-no-such-deal = Välj en giv från 1 till { $count }.
refused-export-unfinished = Filen innehåller allas händer, så den går att få först när partiet är slut.

## Results

command-stats = statistik
    .about = En spelares resultat och rating på den här servern
command-leaderboard = topplista
    .about = Spelarna med högst rating på den här servern
option-player = spelare
    .about = Vems, om inte din egen
stats-none = **{ $name }** har inte spelat klart något parti på den här servern än.
stats-results = Vunnit { $won } av { $played }. Bästa slutpoäng: { $best }.
stats-rating =
    Rating **{ $rating }**, efter { $rated ->
        [one] ett ratingparti
       *[other] { $rated } ratingpartier
    }.
stats-unrated = Ingen rating än. Ett parti ger rating om det börjar med människor på alla platser och inte är ett ligaparti.
leaders-title = Topplista i { $game }
leader = { $place }\. **{ $name }** { $rating } · vunnit { $won } av { $played }
leader-unnamed = En tidigare spelare
leaders-none = Inget ratingparti har spelats klart än.
more-tables = { $count } bord till visas inte. Du når alla med `/hand` och alternativet `bord`.
games-waiting = **{ $table }** · { $score }
    Turen gick till { $name } { $since }
leaders-own = Du har plats { $place } av { $count }, med rating { $rating }.
stats-none-in-dm = Du har inte spelat klart något parti mot datorn än. Resultat mot andra visas på deras server.
stats-in-server = { $game } på den här servern
stats-against-computer = { $game } mot datorn
stats-solo = **{ $level }:** vunnit { $won } av { $played }.
stats-assisted = { $count } med hjälp.
stats-streak = Svit { $now } (bäst { $best }).
stats-best-deal = Bästa giv { $points }.
