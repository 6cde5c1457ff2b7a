## Levels

option-level = nivå
    .about = Hur bra datorspelarna spelar; normal om du inte väljer
choice-easy = Lätt
choice-normal = Normal
choice-hard = Svår

## Hints

command-hint = tips
    .about = Få ett förslag på drag, och skälet till det
option-hints = tips
    .about = Tillåt tips. Annars är de på, utom när alla spelare är människor
hints-unless-rated = Med människor på alla platser räknas partiet in i ratingen, och tipsen är avstängda.
hints-on = Tips är påslagna.
hints-off = Tips är avstängda.
refused-hints-off = Tips är avstängda vid det här bordet. Ett ratingparti har tips bara om det skapas med alternativet `tips`.
button-hint = Tips
button-hinted = Spela draget
hint = **Tips:** { $move }.
reason-lesson = Det är lektionens nästa steg.

move-draw = dra från talongen
move-pass = passa
move-take = ta högen med { $melds }
move-meld = lägg ner { $melds }
move-ask = fråga om lov att gå ut så här: { $move }
move-yes = svara ja
move-no = svara nej

## Lessons

command-learn = lär-dig
    .about = Lär dig spela, på ungefär fem minuter
lesson-name = Lektion
lesson-now = **Nu:** { $move }.
lesson-nudge = Draget är tillåtet, men i lektionen ska du göra ett annat, så inget spelades. **Prova så här:** { $move }.

lesson-goal = **1 av 7 · En tur.** Du spelar ihop med Dator 3, och ni får poäng genom att lägga ner *kombinationer*: minst tre kort av samma valör. I varje tur drar du från talongen (draghögen), lägger ner om du vill, och kastar.
lesson-red-three = Du drog en **röd trea**. Den lades ut åt ditt lag, där den är värd 100, och du fick ett nytt kort i stället. Avsluta turen med ett kort du kan avvara.
lesson-draw-to-open = **2 av 7 · Första lägget.** Lagets första kombinationer måste tillsammans vara värda 50 poäng. Kungar och åttor ger 10 var, så dina tre kungar räcker inte.
lesson-open = En tredje åtta! Tre kungar och tre åttor blir 60, så du kan **öppna med två kombinationer**. Förslaget i menyn lägger ner båda.
lesson-pile-taken = **3 av 7 · Att spärra.** Din partner byggde på dina kungar: kombinationerna är lagets. Men Dator 2 tog hela kasthögen med hjälp av din femma.
lesson-black-three = En **svart trea** överst spärrar högen för nästa spelare, så den är alltid säker att kasta.
lesson-draw-to-freeze = **4 av 7 · Att frysa.** Högen växer, och motståndarna kan ta den så fort ett ess eller en femma ligger överst, eftersom de har de kombinationerna.
lesson-freeze = Tvåor och jokrar är *vilda*: de kan ersätta vilket kort som helst. Kastar du ett sådant blir högen **fryst**, och kan bara tas med ett naturligt par från handen. Du har två par.
lesson-take = **5 av 7 · Att ta högen.** En sjua ligger överst, och du har två. Lägg ner alla tre i stället för att dra, så är **hela högen** din.
lesson-after-take = Så många kombinationer på gång! Det är ingen brådska att lägga ner dem, så avsluta bara turen.
lesson-draw-to-canasta = **6 av 7 · En canasta.** En kombination med sju kort är en canasta, och laget måste ha en för att kunna avsluta given. Ni har fem kungar på bordet.
lesson-canasta = Med din kung och din vilda tvåa blir de sju: en *oren* **canasta**, värd 300. Utan vilda kort hade den varit *ren*, och värd 500.
lesson-draw-to-go-out = **7 av 7 · Att gå ut.** Med en canasta kan du avsluta given genom att spela ditt sista kort. Kort som finns kvar på någon hand räknas minus för det laget.
lesson-ask = Allt passar, och ett kort blir över att kasta. Din partner har kort kvar, så **fråga om lov** först. Svaret är bindande.
lesson-canasta-score = **Poängen.** Laget får poäng för nerlagda kort, canastor och röda treor, och 100 för att gå ut, minus korten ni har kvar på hand. Ett riktigt parti fortsätter, giv efter giv, till 5{ "\u00A0" }000.
    Mer behöver du inte kunna. Starta ett parti och be om tips när du vill, eller ta den korta lektionen i Samba.

lesson-samba-draw = **1 av 4 · Sekvenser.** Samba är Canasta med tre lekar och en stor nyhet. Du drar två kort per tur.
lesson-sequence = Förutom kort av samma valör kan du lägga ner en **sekvens**: minst tre i följd i samma färg, utan vilda kort. Sekvensen hjärter tio till ess är värd 60, och räcker som första lägg.
lesson-sequence-take = **2 av 4 · Högen.** Om det översta kortet passar i ena änden av din sekvens får du ta högen. Det kan aldrig inleda en ny sekvens.
lesson-sequence-taken = Sex hjärter i följd. Din svarta trea kom tillbaka med högen, så den kan spärra igen.
lesson-draw-to-samba = **3 av 4 · En samba.** En hjärter till, så är sekvensen färdig.
lesson-samba = Sju i följd är en **samba**. Den ger 1{ "\u00A0" }500, räknas som en canasta och vänds med baksidan upp.
lesson-two-canastas = **4 av 4 · Att gå ut.** I Samba behöver du två canastor. Samban är den ena, och du har sex sjuor.
lesson-samba-out = Den sjunde sjuan ger dig din andra canasta, och resten passar också. Gå ut.
lesson-samba-score = **Poängen.** En samba är värd fem orena canastor, så sekvenser är värda att vänta på. En grupp får här innehålla högst två vilda kort, och ett riktigt parti spelas till 10{ "\u00A0" }000.
