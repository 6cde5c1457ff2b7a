
## Gäster

button-invite-friends = Bjud in vänner
form-guests = **Vilka ska spela?** Var och en nämns en gång i kanalen och får en plats reserverad.
form-pick-guests = Vilka som spelar
form-pick-partner = Din partner (eller låt dragningen avgöra)
form-with = Med { $people }
button-create-and-invite = Skapa och bjud in
command-play-with = Spela canasta
refused-too-many-guests = Med de här reglerna har spelet högst { $most } platser. Välj färre.
refused-no-room-for-guests = Det finns inte plats för så många. Välj färre.
refused-invited-already = De har redan en plats vid bordet, eller en som är reserverad.
refused-maker-invites = Bara den som skapade bordet kan bjuda in eller bestämma om en plats.
refused-seat-decided = Den platsen är redan avgjord. Bordets meddelande visar läget.
notice-invited = { $partner ->
        [0] { $name } bjuder in dig till **{ $table }**.
       *[1] { $name } bjuder in dig till **{ $table }**, som sin partner.
    }
invited-how = Din plats är reserverad. Om du tar den får du din hand som DM.
table-in-brief = { $summary } { $pace }. Längd: { $length }.
notice-awaits-maker = **{ $table }** väntar på den som skapade det.
lobby-held-late = { $number }. *reserverad för* { $mention }, som inte har svarat
lobby-declined = { $number }. *avböjd*
lobby-undecided = { $maker } kan fråga någon annan, på bordets meddelande i { $channel }, eller öppna platsen eller ge den till datorn.
lobby-invite = Bjud in (för den som skapade bordet)
lobby-invite-other = Fråga någon annan (för den som skapade bordet)
lobby-fill-seat = Ge platsen till datorn
button-open-seat = Öppna platsen
reply-guests-invited = De är inbjudna till **{ $table }**, och deras platser är reserverade.
reply-seat-opened = Nu kan vem som helst ta platsen vid **{ $table }**.
reply-seat-filled = Datorn har fått platsen vid **{ $table }**.
news-guest-declined = Någon du frågade till { $table } har tackat nej.
news-guest-late = Alla du frågade till { $table } har inte svarat på ett dygn. Deras platser är fortfarande reserverade.
news-now-maker = Den som skapade { $table } har lämnat det, så nu är det du som startar.
news-guest-left = Någon har lämnat { $table } innan det började.
news-partner-lapsed = Partnern du valde vid { $table } svarade inte på ett dygn, så platsen är öppen igen.
news-choose-sides = Alla har kommit till { $table }. Starta, och välj om ni två spelar ihop.
news-lobby-expired = Ditt bord { $table } kom aldrig i gång.

## Lag och insats

question-together = Spelar ni två ihop, mot datorn?
button-together = Ihop
button-apart = Mot varandra
button-friendly = Vänskapligt ⇄
button-rated = Rankat ⇄
table-friendly = **Vänskapligt:** tips är på, och ingens rankning ändras.
table-rated = **Rankat:** med människor på alla platser räknas partiet till rankningen, och har inga tips.

## Första handen

welcome-partner = 👋 Välkommen! Din partner är **{ $name }**, och ni delar lägg och poäng.
welcome-alone = 👋 Välkommen! Här spelar var och en för sig.
welcome-aim = På din tur drar du, lägger ut minst tre lika om du kan, och kastar ett kort. Sju lika ger mest, och högst summa vinner.
welcome-match = Matchen är { $deals } givar samtidigt, så du har { $deals } olika händer. Jag leder dig från den ena till den andra.

## Hitta ett parti

button-find-game = Hitta ett parti
button-my-record = Min statistik
open-seats = **Bord som söker spelare**
open-seats-none = Inget bord som du kan se söker spelare just nu.
open-table = **{ $table }** i { $channel } · { $free ->
        [0] en plats är reserverad för dig
        [one] en ledig plats
       *[other] { $free } lediga platser
    } · skapat { $since }
button-join-table = Gå med i { $table }
button-seek = Säg till när ett parti söker spelare
button-stop-seeking = Sluta säga till
seeking = Jag skickar ett DM när ett parti på servern söker spelare: högst ett om dagen, och aldrig under dina tysta timmar.
seeking-stopped = Du får inga fler DM om lediga platser på den servern.
players-wanted = Ett parti söker spelare.
like-table-waits = Ett bord som liknar ditt väntar på spelare. Där kan du komma i gång fortare.
button-create-anyway = Skapa mitt eget
