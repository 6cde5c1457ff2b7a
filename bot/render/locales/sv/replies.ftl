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
