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
