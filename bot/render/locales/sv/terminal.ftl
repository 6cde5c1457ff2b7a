### The game in the terminal.

terminal-help =
    Skriv `dra` eller `ta`, sedan `lägg K K K` om du vill, och till sist `kasta 4`.
    En siffra väljer ett av förslagen. Dessutom: `ångra`, `ta tillbaka`, `passa`, `gå ut`, `fråga om lov`, `ja`, `nej`, `tips`, `hand`, `bord`, `regler`, `hjälp`.
    `avsluta` sparar, `ge-upp` avbryter partiet.
terminal-resumed = Ditt sparade parti fortsätter. `canasta play --new` börjar ett nytt.
terminal-saved = Sparat. `canasta play` fortsätter härifrån.
terminal-type = Skriv: `{ $move }`
terminal-undo-then-type = Skriv `ångra` tills utkastet är tomt, och sedan: `{ $move }`
terminal-end-turn = Turen är slut när du kastar ett kort, till exempel `kasta 4`. Skriv bara `avsluta` om du vill spara och sluta spela.
terminal-give-up = Vill du ge upp { $table }? Det går inte att ångra. Skriv `ja` för att ge upp, eller `nej` för att behålla partiet.
terminal-kept = Partiet fortsätter.
terminal-unreadable = Det sparade partiet #{ $number } går inte att läsa. Det lämnas orört.
terminal-you = Du
refused-unknown-command = Jag förstår inte ”{ $text }”. Skriv `hjälp` för att se kommandona.

## In the terminal, `typed-MESSAGE` replaces a MESSAGE that speaks of taps, buttons or slash commands.

typed-prompt-play = Lägg ner kort om du vill, och kasta sedan ett.
typed-lesson-prompt-play = Skriv ditt drag.
typed-prompt-build-first = Skriv `ta` och korten som hör ihop med { $card }.
typed-refused-stale = Det förslaget passar inte längre, så inget ändrades. Skriv `hand` för att se de aktuella.
typed-recap-earlier = …
