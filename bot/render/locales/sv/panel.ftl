hand-title = Din hand · { card-count }
hand-empty = Alla dina kort ligger i utkastet.
hand-runs = I följd: { $runs }
hand-fresh = Nytt: { $cards }
hand-from-pile = Nytt: { card-count } från högen

draft-melds = **Utkast:** { $melds }
draft-points = { $points } poäng
draft-opening =
    Första lägget: { $points } poäng ({ $minimum } krävs){ $short ->
        [0] . Det räcker.
       *[other] . Det fattas { $short }.
    }
draft-picked = **Valt:** { $cards }
draft-discard = **Kastas sist:** { $card }

step-onto = { $cards } på { $meld }
step-merge = #{ $source } ihop med #{ $target }
step-discard = kasta { $card }

## Ready-made plays, as the labels of buttons and menu entries

menu-plays =
    { $count ->
        [one] 1 förslag
       *[other] { $count } förslag
    }
menu-plays-cut = { $shown } av { $count } förslag. Välj valörer för fler
complete-more = … och fler: skriv mer för att se dem
offer-take = Ta högen: { $melds }
offer-out = Gå ut: { $melds }
offer-open = Öppna: { $melds }
offer-canasta = Canasta: { $melds }
# With step-merge this reads "Slå #1 ihop med #2".
offer-merge = Slå { $melds }
offer-add-all = Lägg alla: { $melds }
offer-add = Lägg { $melds }
offer-new = Lägg { $melds }
# Notes on a label. The notation must know these words.
offer-mixes = (ger en oren canasta)
offer-in-short = { $cards } kort{ $canastas ->
        [0] { "" }
        [one] , en canasta
       *[other] , { $canastas } canastor
    }
offer-spoils = (gör en ren canasta oren)

## What can be done now

prompt-draw = **Din tur.**
prompt-no-stock = **Din tur.** Talongen är slut.
prompt-can-take = Du kan ta högen ({ card-count }).
prompt-build-first = Välj korten som ska läggas ihop med { $card }, och var de ska ligga. Ingen ser något förrän du tar högen.
prompt-build-more = Lägg fler kombinationer om du vill, och ta sedan högen.
prompt-play = Välj en valör att kasta eller lägga ner.
prompt-picked = Tryck igen för fler.
prompt-suit = Vilken färg?
prompt-suit-or-discard = Välj färg att lägga ner eller kasta. Knappen kastar det kort som passar sämst i en svit.
prompt-last-cards = **Sista korten:** { $how }
prompt-out = **Med det här går du ut.**
warn-yes-loses = ⚠️ **Med ett ja tar partiet troligen slut medan ni ligger under.**
prompt-can-go-out = **Du kan gå ut:** { $how }.
prompt-held = **Med det här går du ut.** Gå ut direkt, eller fråga om lov först. Svaret är bindande.
prompt-must-ask = **Med det här går du ut.** Vid det här bordet måste du fråga om lov först.
prompt-answer = **Ett ja avslutar given.** Hittills:

warn-meldable = ⚠️ Du kan lägga ner { $card }.
warn-spoils = ⚠️ Det här gör en ren canasta oren.
warn-takeable = ⚠️ { $name } kan ta högen med { $card }.

button-draw = Dra
button-build = Välj kort
button-take = Ta högen
button-pass = Passa
button-pile = Se högen
button-picked = { $rank } ({ $picked } av { $count })
button-picked-spoken =
    { $rank }, { $picked } av { $count } { $picked ->
        [one] valt
       *[other] valda
    }
button-all = Alla: { $cards }
button-discard = Kasta { $card }
button-discard-anyway = Kasta { $card } ändå
button-undo = Ångra
button-out = Gå ut
out-scores = Din sida skulle få { $exact ->
        [0] ungefär { $points }
       *[1] { $points }
    } för given, mot ungefär { $others }.{ $risk ->
        [sure] { " " }⚠️ **Då är partiet slut, och du förlorar det.**
        [likely] { " " }⚠️ **Då tar partiet troligen slut medan du ligger under.**
       *[none] { "" }
    }
button-out-for = Gå ut ({ $exact ->
        [0] ≈{ $points }
       *[1] { $points }
    }{ $risk ->
        [sure] , förlorar partiet
        [likely] , förlorar nog partiet
       *[none] { "" }
    })
button-ask = Fråga om lov
button-yes = Ja
button-no = Nej
step-to = { $cards } på { $meld }
offer-all = Lägg alla: { $melds }
prompt-put-back = Lade tillbaka { $cards }.
question-ours = Ni **{ $points }** (totalt { $total }), med din hand men utan det som { $name } lägger ner.
question-theirs = { $side } **{ $points }** (totalt { $total }), minus { card-count } på hand.
button-details = Detaljer
clock-deadline-short = Tiden går ut { $when }.
button-nudge = Påminn
button-next-table = Nästa bord: din tur
refused-nothing-waits = Inget bord väntar på dig just nu.
reply-nudged-player = { $name } får en påminnelse, efter eventuella tysta timmar.
news-nudged-by-player = En spelare vid { $table } skickar en vänlig påminnelse.
refused-nudge-nobody = Bordet väntar inte på någon annan just nu.
refused-nudge-paused = Bordet är pausat, så ingen är sen.
refused-just-reminded = Spelaren påmindes { $called }, så jag ropade inte igen. Du kan påminna { $again }.
refused-nudge-live = Vid ett snabbt bord behövs ingen påminnelse: spelaren påminns efter tre minuter, och datorn spelar turen efter fem.
refused-nudge-too-soon = Du kan påminna när en tur har väntat i { $hours } timmar. Försök igen om { $left } h.
refused-nudged-already = Du har redan påmint en gång under den här turen.
command-plan = planera
    .about = Planera din nästa tur: dra, och kasta det här kortet
button-plan = Planera
button-no-plan = Ta tillbaka planen
button-plan-this = Planera: dra, kasta { $card }
plan-question = **Vilket kort kastar du nästa tur?**
plan-how = Då drar och kastar jag åt dig direkt. Om du kan ta högen, eller om du drar något som kräver eftertanke, gör jag ingenting utan kallar på dig som vanligt.
plan-offer = Det är inte din tur, så inget kastades. Du kan planera att dra och kasta { $card } när den kommer.
plan-set = Du planerade att dra och kasta { $card }.
plan-played = Din plan drog { $drew } och kastade { $card }.
plan-stopped = Din plan att kasta { $card } stoppades: { $why }.
stop-take = du kunde ta högen
stop-stock = talongen var nästan slut
stop-same-rank = du skulle ha dragit ett till av samma valör
stop-meldable = kortet gick nu att lägga ner
stop-canasta = du kunde nu göra klart en canasta
stop-foot = du kunde nu nå foten
stop-way-out = du kunde nu gå ut
stop-gift = nästa spelare kunde nu ta högen med det
stop-no-discard = reglerna lät dig inte kasta det
stop-deal-over = given tog slut innan dess
stop-away = datorn började spela åt dig
stop-unknown = turen behövde dig
plan-warning = ⚠️ Redan nu gäller att { $facts }. Det stoppar inte planen.
prospect-meldable = du kan lägga ner kortet
prospect-canasta = du kan göra klart en canasta
prospect-foot = du kan nå foten
prospect-way-out = du kan gå ut
prospect-gift = nästa spelare kan ta högen med det
refused-plan-stock = Talongen räcker inte mer än två varv, så ingen plan kan spelas längre. Du får besked som vanligt.
notice-planned = Din plan spelade din tur vid { $table }.
refused-plan-own-turn = Det är din tur nu, så spela den. `/hand` visar dina kort.
refused-plan-away = En dator spelar i ditt ställe. Använd `/canasta tillbaka` först.
command-say = säg
    .about = Säg något till alla vid ditt bord
option-text = text
    .about = Högst 200 tecken
option-talk = prat
    .about = Bordsprat, på eller av
option-at-once = samtidigt
    .about = En match: spela alla givar (fyra, om du inte väljer) samtidigt
button-say = Säg
say-form = Säg till bordet
say-form-label = Bara bordets spelare läser det
    .about = Reglerna tillåter inget prat om korten.
remark = 💬 **{ $name }:** { $text }
talk-earlier = 💬 { $count } tidigare, och sedan:
talk-how = **{ $table }** · Bara spelarna läser det här. Reglerna tillåter inget prat om korten.
button-write = Skriv…
talk-later = 💬 { $count } till under **Säg**
reaction-thumb = 👍
reaction-think = 🤔
reaction-phew = 😅
reaction-nice = Snyggt!
reaction-ouch = Aj
reaction-sorry = Förlåt!
reaction-well-played = Bra spelat
button-mute = Dölj bordsprat
button-unmute = Visa bordsprat
button-talk-off = Stäng av prat för alla
button-talk-on = Slå på prat för alla
settings-talk-muted = Bordsprat: dolt
club-talk-off = Bordsprat är avstängt.
say-offer = Vill du säga det här till ett bord? Bara spelarna läser det, och reglerna tillåter inget prat om korten. Inget sägs om du inte trycker.
say-more-tables = Använd `/säg` för dina andra bord.
button-say-at = Säg vid { $table }
button-home = Nej, visa menyn
reply-said = Sagt vid **{ $table }**. Bara spelarna kan läsa det, och ingen får en avisering.
reply-talk-on = Bordsprat är på vid **{ $table }**, om inte klubben har stängt av det.
reply-talk-off = Bordsprat är avstängt vid **{ $table }**.
refused-talk-off = Bordsprat är avstängt här, av bordets skapare eller av klubben.
refused-talk-over = Pratet vid ett bord tar slut ett dygn efter partiet. Skriv i kanalen i stället.
refused-talk-alone = Vid det bordet sitter bara datorer, och de är inte så pratsamma.
refused-talk-too-long = Det är mer än { $most } tecken, så det sades inte. Korta ner det och skicka igen.
refused-talk-empty = Det fanns inget att säga. Skriv något först.
refused-talk-too-fast = Du kan säga { $count } saker på { $minutes } minuter vid ett bord. Vänta en stund.
refused-maker-sets-talk = Bara bordets skapare eller en moderator kan slå på eller stänga av pratet.
button-take-back = Ta tillbaka
question-take-back = Vill du ta tillbaka din senaste tur i den här given? Partiet räknas då som spelat med hjälp: det blir ingen vinst i din statistik, och bryter en svit.
refused-take-back-not-here = En tur kan bara tas tillbaka i ett parti mot enbart datorn, och inte i en lektion, dagens giv eller en tävling.
refused-nothing-to-take-back = Du har inte spelat någon tur i den här given, och en avslutad giv ligger fast.
