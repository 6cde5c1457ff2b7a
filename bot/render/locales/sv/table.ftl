game-canasta = Canasta
game-samba = Samba
computer-name = { $name }·{ $level }

## The plain text of messages, which is what a notification shows

notice-lobby = **{ $table }** söker { $free ->
        [one] en
       *[other] { $free }
    } spelare till.
notice-table = **{ $table }** · { $turn }
notice-scored = **{ $table }** · Giv { $number } är slut.
notice-result = **{ $table }** · { $result }
notice-turn = Din tur vid { $table }.
notice-refused = Din partner sa nej. Det är fortfarande din tur vid { $table }.
notice-question = { $name } frågar ”Får jag gå ut?” vid { $table }.
notice-dealt = Giv { $number } har börjat vid { $table }.
notice-waiting = Din hand vid { $table }.
notice-closed-dm =
    { $mention } { $notice }
    Jag kan inte skicka DM till dig, så spela med knappen här nedanför.

## The lobby

lobby-seat = { $number }. **{ $name }**
lobby-seat-with = { $number }. **{ $name }**, i par med { $partner }
lobby-seat-waiting = { $number }. **{ $name }**, väntar på sin partner
lobby-free = { $number }. *ledig*
lobby-how = Partiet börjar när bordet är fullt. { $maker } kan starta tidigare, med datorspelare på de lediga platserna.

## The table

board-title = Giv { $number } · till { $target }
side-heading = **{ $side }** · totalt { $total }
red-three-count =
    { $threes ->
        [one] 1 röd trea
       *[other] { $threes } röda treor
    }
meld-numbered = #{ $number }{ "\u00A0" }{ $cards }
meld-finished = { $meld } **{ $kind }**
board-hands = **Kort på handen:** { $hands }
board-stock = **Talong:** { card-count }
board-pile = **Kasthögen:** { card-count }, { $top } överst
pile-empty = **Kasthögen:** tom
pile-frozen-state = **fryst**
pile-blocked-state = **spärrad**
pile-frozen-blocked-state = **fryst och spärrad**
pile-cards = **Högen, uppifrån:** { $cards }
# No genitive, whose form depends on how the name ends.
turn-of = Nu spelar { $name }.
turn-asked = { $asker } frågar { $name }: ”Får jag gå ut?”
last-moves = **Senaste dragen**
# Swedish verbs have no plural; the selector here and in game-won keeps the fields the same as in English.
end-votes =
    { $names } { $count ->
       *[other] vill
    } avsluta partiet. Det kräver ett ja från { $missing } innan given är slut.

## What happened

recap-line = **{ $name }** { $deeds }.
event-cut = Lottning om platserna: { $draws }.
event-dealt = **{ $name }** gav (giv { $number }) och vände upp { $cards }.
event-drew = drog { card-count }
event-red-threes =
    { $count ->
        [one] lade ut en röd trea
       *[other] lade ut { $count } röda treor
    }
event-took = **tog högen** ({ card-count }: { $cards })
event-melded = lade ner { $melds }
event-added = byggde på med { $melds }
event-wilds-on = { $cards } på { $meld }
event-completed = { $cards } till { $made }
event-merged = slog ihop två grupper till { $meld }
event-discarded = kastade { $card }
event-froze = **frös högen** med { $card }
event-asked = frågade om lov att gå ut
event-yes = svarade ja
event-no = svarade nej
ending-out = **{ $name }** gick ut.
ending-concealed = **{ $name }** gick ut dolt.
ending-pass = Talongen tog slut, och **{ $name }** passade.
ending-red-three = **{ $name }** drog en röd trea som sista kort, och därmed är given slut.

## Scores

score-title = Poäng i giv { $number }
score-side-first = **{ $side }: { $points }**
score-side = **{ $side }: { $points }** · totalt { $total }
score-natural =
    { $count ->
        [one] Ren canasta
       *[other] { $count } rena canastor
    }: { $points }
score-mixed =
    { $count ->
        [one] Oren canasta
       *[other] { $count } orena canastor
    }: { $points }
score-samba =
    { $count ->
        [one] Samba
       *[other] { $count } sambor
    }: { $points }
score-melded = Nerlagda kort: { $points }
score-red-threes = Röda treor: { $points }
score-out = Utgång: { $points }
score-hand = Kort på handen: { $points }
game-won =
    Partiet är slut: { $names } { $count ->
       *[other] vinner
    } med { $total } poäng.
game-shared = Partiet är slut: { $names } delar segern på { $total } poäng.
closed-empty = Alla har lämnat bordet, så det är stängt.
closed-maker = Den som skapade bordet har stängt det.
closed-moderator = En moderator har stängt bordet.
closed-agreed = Partiet är slut: spelarna enades om att avsluta det utan vinnare.
closed-given-up = Partiet är slut: det gavs upp.

## Buttons under public messages

button-join = Gå med
button-leave = Lämna
button-start =
    Starta med { $count ->
        [one] 1 dator
       *[other] { $count } datorer
    }
button-my-hand = Min hand
button-agree-end = Ja, avsluta

## Melds by name, and what players count

meld-group =
    { $ranks ->
        [ess] essen
       *[other] { $ranks }na
    }
meld-run = { suit-name }sekvensen
goal-one-deal = En giv avgör
goal-deals = Giv { $number } av { $deals }, eller till { $target }
need-open = Första lägget kräver { $minimum }
need-canastas =
    { $count ->
        [one] 1 canasta
       *[other] { $count } canastor
    } till utgång
need-nothing = Får gå ut
side-points = { $points } i given
final-melds = **{ $side }:** { $melds }
final-hand = **{ $name }** hade kvar { $cards }.

## For those who follow in the channel

highlight-pile = { $name } tog en hög på **{ $count } kort**.
highlight-canasta = { $name } gjorde { $made }, { $meld }, värd { $points }.
button-history = Protokoll
button-highlights-off = Inga fler höjdpunkter
button-highlights-on = Visa höjdpunkter
reply-highlights-off = **{ $table }** visar inga fler höjdpunkter. Under **Detaljer** slår du på dem igen.
reply-highlights-on = **{ $table }** visar stora högar och canastor, högst tre per giv.
refused-maker-sets-highlights = Bara den som skapade bordet eller en moderator kan slå på eller av höjdpunkterna.
reply-spectator = Du sitter inte vid bordet, så här är det som alla kan se.


## Kinds of canasta

kind-name =
    { $kind ->
        [bolivia] bolivia
        [samba] samba
        [mixed] oren canasta
       *[natural] ren canasta
    }
one-of-kind = en **{ kind-name }**
count-others =
    { $count ->
        [one] 1 canasta till
       *[other] { $count } canastor till
    }
stand-in-name = Datorn (åt { $name })
waiting = Så här såg det ut { $when }. Bordet väntade på **{ $name }**, vars drag började { $since }.
and-more = …och { $count } till
others = { $count } till
closed-by-name = Moderatorn { $name } har stängt bordet.
known-cards = **Har synligt tagit upp, och inte spelat än**
turn-since = { $turn } Turen började { $since }.
deal-name = Giv { $number }
match-heading = **{ $deal }**{ $more ->
        [0] { "" }
        [one] { " " }· en till väntar på dig
       *[other] { " " }· { $more } till väntar på dig
    }
match-open = { $deal }: turen gick till { $name } { $since }
menu-endings = Så slutade en giv
button-ending = Så slutade den
button-moves = Drag
recap-earlier = … Tidigare turer finns under **Drag**, i detaljerna.
recap-more = … Mer under **Drag**.
refused-look-first = Den här given väntar på dig, så jag visar den först och har inte gjort något. Skicka kommandot igen om du menar det här.
button-plan-in = Planera { $deal }
button-your-turn = Din tur: { $deal }
button-all-deals = Översikt
menu-other-deal = Gå till en annan giv
deal-state-waits = väntar på { $name }
deal-state-yours = din tur
deal-state-over = slut
margin-lead = { $side } leder med { $points }
margin-level = Det står lika i matchen
margin-none = Ingen giv är slut än
left-done = ditt drag är gjort.
left-no = du svarade nej.
left-yes = du svarade ja.
left-discarded = du kastade { $card }.
match-asked = { $deal }: { $name } fick frågan ”Får jag gå ut?” { $since }
match-scored = { $deal } är slut. { $ending } { $points }
match-turns = En match, där { $open } av { $deals } givar pågår.
summary-match = **{ $game }** för { $players } spelare, { $sides }: { $deals } givar samtidigt, och högst summa vinner.
refused-match-size = En match har { $low } till { $high } givar. Ändra `givar`, eller utelämna det så blir det fyra.
refused-match-has-no-target = En match vinns med högst summa och har inget poängmål. Utelämna det, eller `samtidigt`.
clock-paused-contest = Arrangören har pausat klockorna. Du kan ändå spela.
clock-paused-overruled = **Efter ett beslut av arrangören räknas inte det här partiet.** Du behöver inte spela vidare. Klockorna står stilla, ifall beslutet ångras.
recap-partner = **{ $name }** (partner) { $deeds }.
event-took-back = **{ $name }** tog tillbaka en tur.
game-you-won = Partiet är slut. **Du vann**{ $count ->
        [0] {""}
       *[other] {" "}ihop med { $partner },
    } med { $total } poäng.
game-assisted = En tur togs tillbaka, så partiet räknas som spelat med hjälp.
game-counts-as-lost = Det räknas som en förlust mot datorn.
game-streak = Det är { $count } vinster i rad på nivån { $level }.
ratings-now = Rating: { $changes }.
name-left = en spelare som lämnade
rating-change = { $name } { $rating } ({ $change })
button-again = Spela igen
button-next-level = Nästa nivå: { $level }
button-next-deal = Nästa giv
