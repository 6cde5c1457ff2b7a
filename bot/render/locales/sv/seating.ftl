## Questions before what cannot be undone

question-which = Vilket bord?
question-which-of-many = Vilket bord? Om det inte finns här ger du kommandot igen med alternativet `bord`.
question-leave-lobby = Vill du lämna din plats vid **{ $table }**? Ett tomt bord stängs.
question-close-lobby = Vill du stänga **{ $table }** innan partiet har börjat?
question-end = Vill du avsluta **{ $table }** nu? Det går inte att ångra.
question-vote-end = Vill du rösta för att avsluta **{ $table }**? Partiet avslutas när de andra spelarna har sagt ja.
question-force-end = Vill du stänga **{ $table }** för alla spelare, utan vinnare? Det går inte att ångra.
end-no-winner = Ingen vinner, och inget resultat sparas.
end-counts-as-lost = Det räknas som en förlust i din statistik mot datorn, och bryter en eventuell segersvit.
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
notice-rematch = Det blir returmatch vid **{ $table }**. Din plats är reserverad.
notice-partner = { $name } vill ha dig som partner vid **{ $table }**. Din plats är reserverad till { $until }.
notice-partnered = { $name } vill ha dig som partner vid **{ $table }**. Ni spelar ihop om du inte tackar nej.
news-partner-declined = Den du ville spela med vid { $table } tackade nej. Välj någon annan, eller låt korten avgöra.
refused-seats-held = De lediga platserna där är reserverade för andra. Be den som skapade bordet om en, titta under **Hitta ett parti** i `/canasta hjälp`, eller skapa ett eget bord.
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

## Pace and clocks

option-pace = tempo
    .about = Lugnt har bara påminnelser; dagligt och snabbt har en tidsgräns
choice-relaxed = Lugnt: ingen tidsgräns
choice-daily = Dagligt: 24 timmar per tur
choice-live = Snabbt: 5 minuter per tur

pace-relaxed = **Lugnt:** påminnelser, men ingen tidsgräns.
pace-daily = **Dagligt:** efter 24 timmar, tysta timmar oräknade, spelar datorn just den turen.
pace-live = **Snabbt:** efter 5 minuter spelar datorn just den turen.
pace-length = Räkna med ungefär { $length }.
length-week = { $count } veckor
length-day = { $count } dagar
length-hour = { $count } timmar
length-minute = { $count } minuter
button-one-deal = Bara en giv
button-full-game = Helt parti
reply-one-deal = Vid **{ $table }** spelas bara en giv.
reply-full-game = Vid **{ $table }** spelas ett helt parti.
refused-maker-sets = Bara den som skapade bordet kan ändra partiets längd.

clock-deadline = Tiden går ut { $when } ({ $at }).
clock-expected = I takten hittills skulle partiet sluta omkring { $when }.
clock-paused-person = Klockorna är pausade. `/canasta fortsätt` startar dem.
clock-paused-idle = Ingen har spelat på ett tag, så klockorna står stilla till nästa drag.
clock-away = Datorn vikarierar för { $names }.
clock-all-away = Partiet väntar tills någon är tillbaka: { $names }.
clock-closing = Ingen har spelat på flera veckor. Bordet stängs { $when }, om ingen gör ett drag eller pausar det.
notice-reminder = Påminnelse: { $table } väntar på dig.
notice-closing = { $table } stängs snart om ingen spelar.
closed-abandoned = Partiet är slut: ingen spelade längre, så bordet är stängt utan vinnare.

command-pause = pausa
    .about = Stoppa ett bords påminnelser och tidsgränser
command-resume = fortsätt
    .about = Starta klockorna igen vid ett pausat bord
reply-paused = Klockorna vid **{ $table }** står stilla. Det går fortfarande att göra drag.
reply-resumed = Klockorna vid **{ $table }** går igen.
refused-already-paused = Det bordet är redan pausat. `/canasta fortsätt` startar klockorna.
refused-not-paused = Det bordet är inte pausat.

## Stand-ins

command-away = borta
    .about = Låna ut dina platser till datorn tills du är tillbaka
command-back = tillbaka
    .about = Ta tillbaka dina platser, och se vad som har hänt
command-stand-in = vikarie
    .about = Gå med på en vikarie för en spelare som inte hörs av
command-replace = ersätt
    .about = Erbjud en plats till någon annan
option-person = person
    .about = Vem som ska få platsen
option-seat = plats
    .about = Vilken plats, om inte din egen

reply-away =
    { $count ->
        [0] Du är borta.
        [one] Datorn spelar åt dig vid ett bord, så länge någon annan spelar.
       *[other] Datorn spelar åt dig vid { $count } bord, så länge någon annan spelar.
    } Det upphör med `/canasta tillbaka`.
reply-back =
    Välkommen tillbaka till { $count ->
        [one] ditt bord
       *[other] dina { $count } bord
    }.
back-nothing = Inget drag gjordes åt dig.
notice-stood-in = Datorn vikarierar för dig vid { $table }. Använd `/canasta tillbaka` för att spela igen.
votes-under-details = Knapparna för det finns under **Detaljer**.
silent-seat = **{ $name }** har inte hörts av på länge. Röster för att datorn vikarierar: { $votes } av { $voters } som krävs.
button-stand-in = Ja till vikarie
reply-stand-in-vote = Du går med på en vikarie vid **{ $table }**. Den hoppar in när de andra också har gjort det.
reply-stand-in = Datorn vikarierar nu vid **{ $table }**, tills spelaren är tillbaka.
leave-question = Vill du lämna **{ $table }** för gott? Datorn tar din plats, och resultatet räknas ändå som ditt. För en paus finns `/canasta borta`.
button-quit = Lämna partiet

notice-invite = Du erbjuds att ta över efter { $name } vid { $table }. Erbjudandet gäller i tre dagar.
invite-pending = { $mention } erbjuds att ta över efter { $name }.
button-accept = Ta platsen
button-decline = Nej tack
reply-invited = Platsen vid **{ $table }** erbjuds i den här kanalen i tre dagar. Bordets meddelande har en knapp för att dra tillbaka erbjudandet.
reply-declined = Du har tackat nej vid **{ $table }**.

event-timed-out = Tiden gick ut, så datorn spelade åt **{ $name }**.
event-away = Datorn vikarierar nu för **{ $name }**.
event-back = **{ $name }** är tillbaka.
event-left = En spelare lämnade partiet, och **{ $name }** har platsen.
event-taken-over = **{ $name }** tog över en plats.

refused-standing-in = Datorn spelar på din plats just nu. Om du är borta använder du `/canasta tillbaka`.
refused-not-away = Du är inte borta från något bord.
refused-nobody-silent = Ingen vid det bordet har varit tyst länge nog: tre dagar, eller tre missade turer.
refused-vote-on-self = Det är dig de väntar på. Spela vidare, eller använd `/canasta borta`.
refused-not-your-seat = Det gäller din egen plats, datorns, eller en där en vikarie har röstats in. För andra krävs en moderator vars rating inte står på spel.
refused-no-such-seat = Bordet har ingen plats som heter ”{ $text }”. Välj en i listan.
refused-not-a-person = Ange en person, inte en bot.
refused-newcomer-seated = Den personen sitter redan vid bordet.
refused-saw-another-hand = Den personen har sett en annan hand i den här given. Försök igen i nästa giv.
refused-take-back-while-offered = En plats här är erbjuden till någon, så ingen tur kan tas tillbaka. Dra tillbaka erbjudandet först.
refused-seat-after-take-back = En tur har tagits tillbaka i det här partiet, så kort har visats och ingen plats kan byta ägare. Skapa ett nytt bord för att spela tillsammans.
refused-already-invited = Den personen har redan erbjudits en plats här.
refused-no-invite = Du har inte erbjudits någon plats vid det bordet.

## Standing answers

command-standing-answer = stående-svar
    .about = Svara ja eller nej i förväg, i hemlighet, ifall din partner frågar om lov
choice-none = Inget: fråga mig
reply-standing-yes = Vid **{ $table }** är ditt svar ja. Det är hemligt tills frågan kommer, och upphör om du tar högen eller given tar slut.
reply-standing-no = Vid **{ $table }** är ditt svar nej. Det är hemligt tills frågan kommer, och upphör om du tar högen eller given tar slut.
reply-standing-none = Vid **{ $table }** får du frågan när den kommer.
standing-yes = Om din partner frågar om lov är ditt stående svar **ja**.
standing-no = Om din partner frågar om lov är ditt stående svar **nej**.

help-title-away = När du inte hinner spela
help-away =
    Med `/canasta inställningar` väljer du tysta timmar.
    `/canasta borta` lånar ut dina platser till datorn, fram till `/canasta tillbaka`.
    `/canasta pausa` stoppar klockorna, och `/canasta ersätt` erbjuder din plats till någon annan.
    `/canasta stående-svar` besvarar ”Får jag gå ut?” i förväg.
