## The game in the terminal, which knows its own commands only in English

terminal-help =
    Skriv `dra` eller `ta`, sedan `lägg K K K` om du vill, och till sist `kasta 4`.
    En siffra väljer ett av förslagen. Dessutom: `ångra`, `passa`, `gå-ut`, `fråga`, `ja`, `nej`, `tips`, `hand`, `bord`, `regler`, `hjälp`, `avsluta`, `quit`.
terminal-resumed = Ditt sparade parti fortsätter. `canasta play --new` börjar ett nytt.
terminal-saved = Sparat. `canasta play` fortsätter härifrån.
terminal-type = Skriv: `{ $move }`
terminal-you = Spelare
refused-unknown-command = Jag förstår inte ”{ $text }”. Skriv `hjälp` för att se kommandona.
