## Questions before what cannot be undone

question-which = Vilket bord?
question-which-of-many = Vilket bord? Om det inte finns här ger du kommandot igen med alternativet `bord`.
question-leave-lobby = Vill du lämna din plats vid **{ $table }**? Ett tomt bord stängs.
question-close-lobby = Vill du stänga **{ $table }** innan partiet har börjat?
question-end = Vill du avsluta **{ $table }** nu? Det går inte att ångra.
question-vote-end = Vill du rösta för att avsluta **{ $table }**? Partiet avslutas när de andra spelarna har sagt ja.
question-force-end = Vill du stänga **{ $table }** för alla spelare, utan vinnare? Det går inte att ångra.
end-no-winner = Ingen vinner, och inget resultat sparas.
end-counts = Någon har hoppat av det här ratingpartiet, så datorn spelar klart det och resultatet räknas.
question-start =
    Vill du starta **{ $table }** nu, med { $count ->
        [one] en datorspelare
       *[other] { $count } datorspelare
    }? Partiet ger då ingen rating.
question-start-held = De som har en plats reserverad kommer inte med.
question-stand-in = Som moderator kan du låta datorn vikariera för **{ $name }** vid **{ $table }** direkt, tills spelaren är tillbaka.
button-cancel = Avbryt
button-close = Stäng bordet
button-end = Avsluta partiet
button-vote-end = Rösta för att avsluta
button-force-end = Stäng som moderator
button-seat-stand-in = Sätt in en vikarie
reply-cancelled = Inget ändrades.
refused-force-own-game = Din rating står på spel i det partiet, så du har en röst som alla andra. En annan moderator kan ingripa.
refused-moderators-only = Det kan bara en moderator i bordets kanal göra.

## Votes

notice-end-vote = { $name } vill avsluta { $table }. Går du med på det?
notice-silent = { $table } står still och väntar på { $name }. Ska datorn vikariera?
button-play-on = Spela vidare
reply-plays-on = **{ $table }** fortsätter.
news-plays-on = Alla vill inte avsluta { $table }, så partiet fortsätter.
refused-no-end-vote = Ingen vill avsluta det partiet just nu.
refused-not-awaited = Bordet väntar inte på den spelaren just nu.
reply-playing-out = Datorn spelar nu klart **{ $table }**, och resultatet räknas.
refused-playing-out = Datorn spelar klart det partiet. Resultatet kommer strax.

## Held seats, and who is ready

lobby-held = { $number }. *reserverad för* { $mention }
lobby-seat-unready = { $number }. **{ $name }**, inte redo än
lobby-roll-call = Här är en tur fem minuter, så partiet börjar när alla är redo samtidigt.
notice-roll-call = **{ $table }** kan börja. Är du redo att spela nu?
button-ready = Jag är redo
reply-roll-call = **{ $table }** börjar när de andra har sagt att de är redo. Jag har frågat dem.
refused-no-roll-call = Det bordet ska inte starta än. Jag frågar när det är dags.
notice-rematch = Det blir revansch vid **{ $table }**. Din plats är reserverad till { $until }.
notice-partner = { $name } vill ha dig som partner vid **{ $table }**. Din plats är reserverad till { $until }.
notice-partnered = { $name } vill ha dig som partner vid **{ $table }**. Ni spelar ihop om du inte tackar nej.
news-partner-declined = Den du ville spela med vid { $table } tackade nej. Välj någon annan, eller låt korten avgöra.
refused-seats-held = De lediga platserna där är reserverade för andra, i högst ett dygn. Försök senare, eller skapa ett eget bord.
refused-table-full = Det bordet är fullt.
refused-no-room-for-partner = Det finns ingen plats kvar för din partner vid det bordet. Gå med utan partner, eller skapa ett eget bord.
notice-lobby-lost = Jag kan inte visa **{ $table }** i dess kanal, så ingen ser det. Använd `/canasta flytta` i en kanal där jag får skriva. I en privat tråd nämner du mig först.

## Seats on offer

button-withdraw = Dra tillbaka erbjudandet
reply-withdrawn = Erbjudandet vid **{ $table }** är tillbakadraget.
news-seat-offered = Din plats vid { $table } har erbjudits till någon annan. Du kan dra tillbaka erbjudandet.
news-seat-taken = Någon har tackat ja till din plats vid { $table }, så du spelar inte där längre.
news-offer-lapsed = Ingen tog din plats vid { $table } på tre dagar, så den är fortfarande din.
news-offer-declined = Den som erbjöds din plats vid { $table } tackade nej, så den är fortfarande din.
refused-no-offer = Ingen plats vid det bordet är erbjuden.
refused-offer-pending = En annan plats där är redan erbjuden. Vänta på svaret, eller be att erbjudandet dras tillbaka.
refused-offer-in-channel = Erbjud platsen i bordets egen kanal, där den andra personen får frågan.
refused-not-a-member = Den personen är inte med på den här servern. Bjud in hen först.
refused-not-in-channel = Den personen kan inte se den här kanalen. Ge hen åtkomst först.

## Finding a table

table-link = [Bordet i kanalen]({ $url })
reply-brought-down = **{ $table }** fanns redan i den här kanalen, så jag flyttade ner det till de senaste meddelandena.
refused-move-leaves-behind = Inte med på den här servern: { $names }. De skulle förlora sina platser, så bjud in dem först. Under tiden fortsätter partiet i DM.
refused-private-thread = Jag är inte med i den här privata tråden, så jag kan inte skriva här. Nämn mig i tråden och försök igen.
refused-discord-silent = Discord svarade inte på vilka som är med på servern, så inget ändrades. Försök igen om en stund.
back-table = **{ $table }**
back-your-turn = **{ $table }: det är din tur**
offer-samba = Samba: { $melds }
news-no-seat = Du har ingen plats vid { $table }.
