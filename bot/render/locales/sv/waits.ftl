## A wait that ran out

refused-busy = Jag hade för mycket att göra och hann inte, så inget har ändrats. Försök igen om en stund, och säg till den som driver boten om det fortsätter.
refused-no-answer = Datorspelaren svarade inte i tid, så inget har ändrats. Försök igen om en stund, och säg till den som driver boten om det fortsätter.
reply-overdue = Det här tar för lång tid, och jag vet ännu inte om det gick igenom. Jag försöker fortfarande. Kontrollera läget med `/hand` innan du gör om det, och säg till den som driver boten om det fortsätter.

## A loop that is stuck, for `canasta health` and the log

health-stuck = Fel: { $part ->
        [clock] klockan, som sköter tidsgränser och datorspelare,
       *[courier] kuriren, som skickar meddelanden,
    } har fastnat. { $trouble ->
        [stopped] Dess slinga har stannat.
        [cannot-look] Den kan inte leta efter arbete i databasen.
       *[hung] En av dess uppgifter har hängt sig.
    }
health-stuck-steps = Läs loggen och kontrollera disken, och starta sedan om boten. Inget drag går förlorat vid en omstart.
health-recovered = Klockan och kuriren fungerar igen.
