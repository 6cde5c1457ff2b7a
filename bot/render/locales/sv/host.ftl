## The command line

cli-about = Canasta och Samba för Discord.
cli-auto = Utan kommando startar botten om det finns en token, och annars ett parti i terminalen.
cli-serve = kör Discord-botten
cli-play = spela mot datorn i den här terminalen
cli-referee = döm ställningar som ges som JSON-rader på standard in
cli-new = börja ett nytt parti i stället för att fortsätta
cli-seed = blanda utifrån det här talet, för att få samma parti igen

host-token-steps =
    Så skaffar du en token:
      1. Öppna https://discord.com/developers/applications och välj New Application.
      2. Välj Reset Token på sidan Bot, och kopiera din token.
      3. Kopiera .env.example till .env, och klistra in din token efter DISCORD_TOKEN=
      4. Kör programmet igen. Det skriver ut länken som bjuder in botten till din server.
host-no-token = DISCORD_TOKEN finns varken i miljön eller i .env.
host-bad-token = Discord godtog inte DISCORD_TOKEN. Den kan ha återställts, eller vara klienthemligheten i stället för bottens token.
host-play-meanwhile = Under tiden kan du spela ett parti mot datorn.
host-invite = Bjud in botten till en server: { $link }
host-bad-folder = Datamappen { $folder } går inte att använda ({ $reason }). Sätt CANASTA_DATA till en mapp som den här användaren får skriva i.

## The game in the terminal, which knows its own commands only in English

terminal-help =
    Skriv `dra` eller `ta`, sedan `lägg K K K` om du vill, och till sist `kasta 4`.
    En siffra väljer ett av förslagen. Dessutom: `undo`, `passa`, `out`, `fråga`, `ja`, `nej`, `hand`, `table`, `rules`, `help`, `end`, `quit`.
terminal-resumed = Ditt sparade parti fortsätter. `canasta play --new` börjar ett nytt.
terminal-saved = Sparat. `canasta play` fortsätter härifrån.
terminal-you = Spelare
refused-unknown-command = Jag förstår inte ”{ $text }”. Skriv `help` för att se kommandona.
