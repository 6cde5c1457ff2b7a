## The command line

cli-about = Canasta, Samba, Bolivia och Hand och fot för Discord.
cli-auto = Utan kommando startar boten om det finns en token, och annars ett parti i terminalen.
cli-version = visa versionsnumret och avsluta
cli-serve = kör Discord-boten
cli-play = spela mot datorn i den här terminalen
cli-referee = döm ställningar som ges som JSON-rader på stdin
cli-doctor = kontrollera inställningar, datamapp, databas och token
cli-health = lyckas bara om boten är igång och ansluten till Discord
cli-backup = kopiera databasen till en fil, även medan boten är igång
cli-restore = ersätt databasen med en säkerhetskopia
cli-begin-afresh = skapa en tom databas, fast det finns kopior av en som har försvunnit
cli-file = säkerhetskopian
cli-new = börja ett nytt parti i stället för att fortsätta
cli-seed = blanda utifrån det här talet, för att få samma parti igen

host-token-steps =
    Så skaffar du en token:
      1. Öppna https://discord.com/developers/applications och välj New Application.
      2. Välj Reset Token på sidan Bot, och kopiera din token.
      3. Kopiera .env.example till .env, och klistra in din token efter DISCORD_TOKEN=
      4. Kör programmet igen. Det skriver ut länken som bjuder in boten till din server.
host-no-token = DISCORD_TOKEN finns varken i miljön eller i .env.
host-bad-token = Discord godtog inte DISCORD_TOKEN. Den kan ha återställts, eller vara klienthemligheten i stället för botens token.
host-play-meanwhile =
    Kör `make demo` eller `canasta demo` för att se boten utan token.
    Under tiden kan du spela ett parti mot datorn.
host-invite = Bjud in boten till en server: { $link }
host-bad-folder = Datamappen { $folder } går inte att använda ({ $reason }). Sätt CANASTA_DATA till en mapp som den här användaren får skriva i.
host-env-txt = Det finns en fil som heter .env.txt, och den läses inte. Döp om den till .env, utan ändelse.
host-token-misnamed = Hittade { $names }, som boten inte läser. Om det är botens token: byt namnet till DISCORD_TOKEN.
host-bad-backup-folder = Den andra mappen för säkerhetskopior, { $folder }, går inte att använda ({ $reason }). Boten skapar den inte, eftersom disken kan vara urkopplad. Anslut disken, skapa mappen och låt den här användaren skriva i den, eller ändra CANASTA_BACKUP_FOLDER.
host-unexpanded-folder = Det finns en mapp som heter { $folder }, och den kan innehålla partier. I en inställning står ~ och $NAMN för sina värden, så boten skulle leta någon annanstans. Flytta mappen dit du vill ha den, men inte ovanpå andra partier, och ange dess fullständiga sökväg. I ett skal skriver du det gamla namnet inom enkla citattecken.
host-database = Öppnade databasen { $file }
host-new-database = SKAPADE EN NY, TOM DATABAS: { $file }. Det är rätt vid första starten. Om du hade partier ligger de någon annanstans: stoppa boten och starta den från samma mapp som förut, eller sätt CANASTA_DATA till mappen med deras canasta.db.
host-certificate =
    Python kunde inte verifiera Discords certifikat.
      På macOS: kör "Install Certificates.command" i mappen "/Applications/Python { $version }", och starta om.
      På andra system: installera systemets ca-certificates, och kontrollera datorns datum.
      Bakom en proxy eller ett antivirusprogram som öppnar HTTPS: sätt SSL_CERT_FILE, i miljön, till en fil med dess certifikat.
host-bad-env = Det går inte att läsa .env ({ $reason }). Ge den här användaren rätt att läsa filen.
host-env-line = Rad { $line } i .env går inte att läsa. Skriv den som NAMN=värde på en rad, utan `set` eller `$env:` framför, och utan citattecken eller med ett par runt hela värdet. Börja raden med # om den ska vara en kommentar.
host-env-backslash = Rad { $line } i .env har ett omvänt snedstreck inom citattecken, där det inleder ett specialtecken: \n är till exempel en radbrytning. Ta bort citattecknen, eller skriv sökvägen med / i stället.
host-env-hash = Rad { $line } i .env har ett # som kan höra till värdet eller inleda en kommentar. Sätt hela värdet inom raka enkla citattecken, som i '@ann i #hjälp', eller flytta kommentaren till en egen rad.
host-env-encoding = Rad { $line } i .env är varken UTF-8 eller UTF-16, eller har en annan teckenkodning än de övriga raderna, som när PowerShells >> har lagt till text i filen. Skriv om förvanskade rader i en textredigerare, och spara filen som UTF-8.
host-bad-path = { $name } anger ingen mapp på den här datorn. Skriv hela sökvägen till mappen, eller börja den med ~/ för hemmappen. Ta bort %NAMN%, $NAMN som saknar värde, extra citattecken och osynliga tecken. Enhetsbokstäver och omvända snedstreck fungerar bara i Windows.
host-bad-setting =
    { $name ->
        [CANASTA_DATA] { host-bad-path }
        [CANASTA_BACKUP_FOLDER] { host-bad-path }
        [DISCORD_TOKEN] DISCORD_TOKEN innehåller mer än en token, som bara har bokstäver, siffror, punkter, - och _. Klistra in den igen, utan ord, parenteser eller extra citattecken runt den.
        [CANASTA_RESTART_BACKOFF] CANASTA_RESTART_BACKOFF måste vara on eller off.
        [CANASTA_CONTACT] CANASTA_CONTACT får ha högst 200 tecken.
        [CANASTA_DAILY_BACKUPS] CANASTA_DAILY_BACKUPS ska vara antalet dagliga säkerhetskopior som sparas, från 1 till 30, eller off.
       *[other] Värdet på { $name } går inte att använda. Se .env.example.
    }
host-already-serving = Boten körs redan med datamappen { $folder }. Stoppa den först.
host-turned-away = Discord avvisade boten ({ $reason }), och det hjälper inte att försöka igen. Se om det finns ett meddelande på https://discord.com/developers/applications, och uppgradera om det finns en nyare version.
health-failing = Fel: { $part ->
        [clock] klockan, som sköter tidsgränser och datorspelare,
       *[courier] kuriren, som skickar meddelanden,
    } misslyckas gång på gång med samma uppgift, så ett bord eller en klubb står stilla. Loggen anger vilket.
health-worker-down = Fel: processen för `hard` och `expert` svarar inte. Boten gör deras drag själv så länge, och blir långsammare av det.
health-good = OK: ansluten till Discord.
health-bad = Fel: ingen bot som körs med datamappen { $folder } har varit ansluten till Discord den senaste minuten.

## A database that cannot be used

database-lost = { $file } saknas eller är tom, men det finns kopior av den, så boten startar inte utan sina partier. Den senaste kopian att återställa är { $copy }.
    .steps =
        Om databasen har flyttats: lägg tillbaka den. Kör annars ett av dessa kommandon:
          canasta restore { $copy }
          canasta begin-afresh
        Det andra börjar om utan partier, och boten raderar sedan varje kopia som är 30 dagar gammal.
        I en klon är `canasta` detsamma som `.venv/bin/canasta`. Med Docker kör du `docker compose stop`, och sedan `docker compose run --rm` framför kommandot.
afresh-done = Skapade en ny, tom databas: { $file }. När boten har startats raderar den var och en av sina gamla kopior som är 30 dagar gammal, så döp om dem som du vill behålla.
afresh-refused = Det finns redan en databas i { $file }, och den har inte ändrats. Flytta undan den först om du vill börja om utan partier.
database-corrupt = { $file } är skadad, eller är ingen databas. Filen har inte ändrats.
    .steps = Ersätt den med en säkerhetskopia med `canasta restore FILE`, eller flytta undan den för att börja utan partier.
database-foreign = { $file } är ingen Canasta-databas. Filen har inte ändrats.
    .steps = Flytta undan den, eller sätt CANASTA_DATA till en annan mapp.
database-newer = { $file } är skriven av en nyare version. Filen har inte ändrats.
    .steps = Installera den versionen igen, eller kör `canasta restore FILE` med en säkerhetskopia från före uppgraderingen.
database-inaccessible = { $file } går inte att använda ({ $reason }).
    .steps = Se till att den här användaren får läsa och skriva filen och dess mapp, att disken har plats och att inget annat program har filen öppen.
database-not-upgraded = { $file } gick inte att uppgradera ({ $reason }). Partierna är oförändrade.
    .steps = Se till att disken har plats för en kopia av filen. Om den har det: gå tillbaka till versionen du hade, och rapportera felet.

## Backups

backup-holding =
    { $count ->
        [one] 1 parti
       *[other] { $count } partier
    }, från { $moment }
backup-done = Säkerhetskopian ligger i { $file }: { $holding }. Den innehåller allas händer, så håll den för dig själv.
backup-no-database = Det finns ingen databas i { $file }. Kör det här i mappen som boten startas från, eller sätt CANASTA_DATA.
backup-no-folder = Mappen { $folder } finns inte. Skapa den först.
backup-is-folder = { $file } är en mapp. Ange en fil, till exempel { $example }.
backup-is-live = { $file } hör till databasen som används. Ange en annan fil.
backup-in-the-way = { $file } finns redan och är ingen säkerhetskopia av Canasta. Ange en annan fil, eller ta bort den först.
backup-of-another = { $file } ({ $holding }) är en säkerhetskopia av en annan databas, eller av ett senare läge i den här, och har därför inte rörts. Databasen här är { $database }, och antalet partier i den är { $count }. Om det är fel databas: kör det här i mappen som boten startas från, eller sätt CANASTA_DATA. Ange annars en annan fil.
backup-unreadable = { $file } är en säkerhetskopia som inte går att läsa, och kan höra till en annan databas. Ange en annan fil, eller ta bort den först.
backup-reserved = { $file } har ett namn som boten ger sina egna kopior, och dem raderar den efter hand. Ange en annan fil.
backup-failed = Det gick inte att skriva { $file } ({ $reason }).
restore-done = { $file } är återställd: { $holding }. Starta boten för att fortsätta därifrån.
restore-erased =
    { $count ->
        [one] En person har använt glöm-mig sedan dess, och har raderats igen.
       *[other] { $count } personer har använt glöm-mig sedan dess, och har raderats igen.
    }
restore-taken-as-last = Inget här är nyare än den här säkerhetskopian, så partierna antas inte ha spelats sedan dess, och de behåller sin rating.
restore-spoiled = Korten i { $count ->
        [one] ett parti
       *[other] { $count } partier
    } kan ha visats efter säkerhetskopian. Ett sådant parti fortsätter utan rating, och i en liga eller på en spelkväll erbjuds arrangören omspel.
restore-erasures-unknown = Raderingar som har gjorts efter säkerhetskopian kunde inte göras om, utom de som botens egna kopior här kände till: databasen som skulle ersättas saknades, var skadad, var en annan eller kom från en annan version. Alla andra som har använt glöm-mig sedan dess är tillbaka, och måste göra det igen.
restore-kept = Databasen som ersattes finns kvar i 30 dagar, som { $file }.
restore-no-file = Filen { $file } finns inte.
restore-refused = Inget återställdes.
restore-failed = Det gick inte att återställa { $file } ({ $reason }).

## The doctor

doctor-good = ok   { $finding }
doctor-bad = FEL  { $finding }
doctor-note = obs  { $finding }
doctor-verdict =
    { $count ->
        [0] Allt är i ordning.
        [1] En sak att rätta till.
       *[other] { $count } saker att rätta till.
    }
doctor-settings-file = Inställningarna hämtas från miljön, och därefter från { $file }.
doctor-settings-no-file = Inställningarna hämtas bara från miljön: det finns ingen .env i { $folder }.
doctor-unknown-setting = Det finns ingen inställning som heter { $names }. Inställningarna är { $known }.
doctor-folder = Det går att skriva i datamappen { $folder }.
doctor-no-folder = Datamappen { $folder } skapas vid första starten.
doctor-disk-full = Disken med { $folder } har bara { $free } MB ledigt. Frigör utrymme: på en full disk kan inga drag sparas.
doctor-backup-folder = Dagliga säkerhetskopior sparas också i { $folder }.
doctor-backup-folder-same-disk = Dagliga säkerhetskopior sparas också i { $folder }. Mappen ligger på databasens disk, så de överlever den disken bara om något kopierar dem vidare.
doctor-backup-folder-is-data = CANASTA_BACKUP_FOLDER är själva datamappen. Ange en mapp på en annan disk.
doctor-no-backup-folder = De dagliga säkerhetskopiorna ligger på databasens disk. Sätt CANASTA_BACKUP_FOLDER för att spara dem på en annan disk också.
doctor-cannot-open = Boten kan inte öppna en databas i { $folder } ({ $reason }). Se till att mappen ligger på en lokal disk där det finns plats. Om den gör det: rapportera felet, och ange Python { $python } och SQLite { $sqlite }.
doctor-no-database = Det finns ingen databas än. Den skapas vid första starten.
doctor-old-database = Databasen är från en äldre version. Vid nästa start säkerhetskopieras och uppgraderas den.
doctor-read-only = Den här användaren får inte skriva i { $file }. Ändra filens ägare eller behörigheter.
doctor-database = Databasen är hel. Antal partier: { $count }.
doctor-unreadable = De här partierna går inte att läsa: { $ids }. De andra påverkas inte. Kör `canasta restore FILE` med en tidigare säkerhetskopia för att få tillbaka dem.
doctor-malformed-token = DISCORD_TOKEN ser inte ut som en bots token, som har tre delar med punkter emellan. Den kan vara avklippt, eller vara klienthemligheten eller den publika nyckeln.
doctor-token-twice = DISCORD_TOKEN finns både i miljön och i .env. Det är den i miljön som används.
doctor-unreachable = Discord går inte att nå ({ $reason }), så din token har inte kontrollerats. Kontrollera nätverket och https://discordstatus.com, och försök igen.
doctor-untrusted = Din token har inte kontrollerats ({ $reason }).
doctor-contact = Spelarna ombeds rapportera problem till: { $contact }
doctor-no-contact = CANASTA_CONTACT är inte satt. Discords villkor kräver ett sätt att rapportera problem: ange var spelarna når dig, till exempel en e-postadress.
doctor-no-backups = CANASTA_DAILY_BACKUPS är avstängt, så de enda säkerhetskopiorna är de du gör själv.
doctor-portal = Discord godtar din token, men inställningarna för { $name } på https://discord.com/developers/applications behöver ändras:
doctor-code-grant = Inbjudningslänken kan inte lägga till boten. Stäng av Requires OAuth2 Code Grant på sidan Bot.
doctor-no-guild-install = Boten går inte att lägga till på en server. Kryssa i Guild Install och kryssa ur User Install på sidan Installation.
doctor-user-install = Appen går att lägga till på ett eget konto, där den inte har några kommandon. Kryssa ur User Install på sidan Installation.
doctor-no-bot-scope = Installationslänken lägger till kommandona utan boten, som då inte kan skriva. Välj bot under Scopes för Guild Install, i Default Install Settings på sidan Installation, och de här behörigheterna: { $needed }.
doctor-link-permissions = Installationslänken ber om för lite. Lägg till de här behörigheterna under Default Install Settings på sidan Installation: { $needed }.
doctor-endpoint = Applikationen har en Interactions Endpoint URL, så kommandon och tryck går dit och inte till den här boten. Töm fältet på sidan General Information på https://discord.com/developers/applications.
doctor-token = Discord godtar din token, som tillhör { $name }.

## Limits, faults and privacy, as players meet them

command-move = flytta
    .about = Flytta ett bord till den här kanalen, eller ner till de senaste meddelandena
command-forget-me = glöm-mig
    .about = Radera allt som boten vet om dig

reply-moved = **{ $table }** finns nu i den här kanalen.
channel-lost = Jag kan inte skriva i bordets kanal. Partiet fortsätter här; använd `/canasta flytta` i en kanal där jag kan skriva.
closed-expired = Ingen startade bordet på en vecka, så det är stängt.

permission-view-channel = Visa kanal
permission-send-messages = Skicka meddelanden
permission-send-messages-in-threads = Skicka meddelanden i trådar
permission-embed-links = Bädda in länkar
permission-attach-files = Bifoga filer

forget-question =
    Det här raderar ditt namn, dina inställningar och dina resultat ur boten, på alla servrar, och går inte att ångra.{ $count ->
        [0] { "" }
        [one] { " " }Du lämnar din plats vid ett bord; i ett pågående parti tar datorn över.
       *[other] { " " }Du lämnar din plats vid { $count } bord; i pågående partier tar datorn över.
    }
button-forget = Radera mina uppgifter
reply-forgotten = Dina uppgifter är raderade. Meddelanden som redan har skickats finns kvar i Discord.

refused-missing-permissions = I den här kanalen saknar jag { $needed }. Be en administratör att tillåta det, eller använd en annan kanal.
refused-servers-only = Det fungerar bara i en kanal på en server.
refused-move-solo = Ett parti som har börjat i DM stannar där.
refused-move-other-server = Ett bord kan bara flyttas inom sin server.
refused-too-many-tables = En person kan sitta vid högst { $most } bord. Spela klart vid ett eller lämna det först.
refused-server-full = Servern har { $most } öppna bord, och fler går inte. Avsluta ett först.
refused-too-fast = Det gick för fort, så inget hände. Vänta lite och försök igen.
refused-storage-failed = Jag kunde inte spara, så draget gjordes inte och inget har ändrats. Försök igen om en stund, och säg till den som driver boten om det fortsätter.
refused-table-unreadable = Bordets sparade parti är skadat. Den som driver boten kan återställa det från en säkerhetskopia; `/canasta lämna` tar bort det från din lista.
