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
clock-expected = I den här takten är partiet slut { $when }.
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
