command-learn = lär-dig
    .about = Lär dig spela, på ungefär fem minuter
lesson-name = Lektion
lesson-now = **Nu ({ $step }/{ $steps }):** { $move }.
lesson-nudge = Inget spelades. **Prova så här:** { $move }.
lesson-nudge-kept = Det du lade rätt ligger kvar. **Prova så här:** { $move }.
lesson-do-then = { $first } och { $last }
lesson-do-undo = ta tillbaka { $cards }
lesson-do-take = ta högen
lesson-do-ask = fråga din partner om du får gå ut
lesson-do-out = gå ut

## Why a move was wrong

lesson-slip-drew = Om du drar går du miste om högen, och du kan ta hela.
lesson-slip-took = Du får ta högen här, men lektionen bygger på nästa kort i talongen.
lesson-slip-unasked = Då går du ut utan att fråga om lov. Det får du, men din partners kort räknas minus för er båda.
lesson-slip-misplaced = Du behöver { $cards } i en annan kombination.
lesson-slip-extra = Du får lägga ner { $cards }, men i lektionen väntar vi med det till en senare tur.
lesson-slip-needed = Kasta inte { $cards }: kortet behövs i en kombination den här turen.
lesson-slip-unmelded = När du kastar är turen slut, och du hade { $cards } kvar att lägga ner.
lesson-slip-wild = { $cards } är ett vilt kort, och för bra för att kastas här.
lesson-slip-gift = Nästa spelare skulle kunna lägga { $cards } på sina { $ranks } och ta hela högen.
lesson-slip-fits = { $cards } passar i en av dina kombinationer, så behåll det kortet.
lesson-slip-pair = Då splittrar du dina { $ranks }. Kort som hör ihop är värda att spara.
lesson-slip-three = En svart trea är det säkraste kortet att kasta, så spara den tills den behövs.
lesson-slip-no-freeze = { $cards } fryser inte högen. För det måste du kasta ett vilt kort.
lesson-slip-no-block = { $cards } lämnar högen öppen för nästa spelare. En svart trea spärrar den.
lesson-slip-spare = { $cards } hade gått bra i ett riktigt parti, men lektionen bygger på att du kastar ett annat kort.
lesson-slip-other = Draget är tillåtet, men i lektionen ska du göra ett annat.

## What every lesson ends with

lesson-remember = Bra att komma ihåg
lesson-values = **Kortens värden:** joker { $joker }, ess och tvåa { $ace }, kung till åtta { $high }, sjua till fyra och svart trea { $low }.
lesson-minimums = **Första lägget** kräver mer ju fler poäng du har: { $steps }. Vid minuspoäng räcker { $least }.
lesson-minimum = { $minimum } från { $total } poäng
lesson-wilds = **Vilda kort:** högst { $wilds } i en { $sequences ->
        [0] kombination
       *[1] grupp
    }, och aldrig fler vilda än naturliga.
lesson-threes-meld = **Röda treor** ger { $three } var, men kostar { $three } var om given tar slut innan ni har lagt ner något.
lesson-threes-canastas = **Röda treor** ger { $three } var, men kostar { $three } var om given tar slut innan du har { $canastas } sambor eller canastor.
lesson-scoring = **Poängen** är nerlagda kort och bonusar, bland annat { $out } för att gå ut, minus korten som är kvar på hand. Ett riktigt parti fortsätter, giv efter giv, till { $target }.

## Canasta

lesson-goal = Varje tur börjar med ett nytt kort. Dra det från **talongen**, korten med baksidan upp.
lesson-red-three = En **röd trea** läggs upp och ersätts. Den ger -{ $three } tills ni lagt ner kort, sedan +{ $three }. **Kasta** nu ett kort på **högen**.
lesson-draw-to-open = Poäng får du genom att lägga ner **kombinationer**: minst tre kort av samma **valör**, som tre kungar eller tre åttor. En åtta fattas.
lesson-open = En åtta till! Det ni lägger ner först, **första lägget**, måste vara värt { $minimum }. Kungar och åttor ger { $high } var, så alla sex behövs.
    .unmelded = När du kastar är turen slut, så lägg ner först. Kungarna och åttorna räcker ihop till första lägget.
    .needed = Du behöver { $cards } till första lägget: alla tre kungarna och alla tre åttorna går åt.
lesson-pile-taken = Din partner byggde på dina kungar: kombinationerna är lagets. Cog lade ner din femma, och fick då **ta högen** med alla dess kort.
lesson-black-three = En **svart trea** överst **spärrar** högen: nästa spelare får inte ta den. Trean är alltså alltid säker att kasta.
lesson-draw-to-freeze = Tvåor och jokrar är **vilda**: i en kombination kan de ersätta vilken valör som helst. Korten från fyra upp till ess är **naturliga**.
lesson-freeze = Kasta din vilda tvåa, så blir högen **fryst**: den kan bara tas med ett naturligt par i det översta kortets valör. Du har två par.
    .extra = Då går din vilda tvåa åt. Kasta den i stället, så fryser du högen medan du har två par.
lesson-take = En sjua ligger överst, och du har ett naturligt par i sjuor. Lägg ner alla tre i stället för att dra, så är hela högen din.
    .drew = Drar du får du ett enda kort. Dina två sjuor passar med det översta kortet och ger dig hela högen.
lesson-after-take = Tio nya kort! Tvåan följde med, så högen är inte fryst längre. De nya kombinationerna kan vänta: avsluta bara turen.
lesson-draw-to-canasta = En kombination med sju kort är en **canasta**, och ger en stor bonus. Ni har fem kungar på bordet, och du har en sjätte på hand.
lesson-canasta = Med din kung och din vilda tvåa blir de sju: en **oren** canasta, värd { $mixed }. Utan vilda kort hade den varit **ren**, och värd { $natural }.
    .unmelded = När du kastar är turen slut, och kungarna behöver { $cards } för att bli en canasta.
    .needed = Kasta inte { $cards }: kortet behövs för att kungarna ska bli en canasta.
    .misplaced = Lägg { $cards } på kungarna: bara de kan bli en canasta nu.
lesson-draw-to-go-out = Med en canasta får du **gå ut**: spela ditt sista kort. Då är omgången, **given**, slut, och kort som är kvar på hand räknas minus.
lesson-ask = Allt passar utom femman, som du kastar. Din partner har kort kvar, så **fråga om lov** innan du går ut. Svaret måste du följa.
    .unmelded = Då tar turen slut med kort kvar på hand. Lägg ner allt utom femman, så kan du gå ut.
    .needed = Du behöver { $cards } för att gå ut. Bara femman blir över.
lesson-canasta-score = Mer behöver du inte kunna för ett riktigt parti. Be om tips när du vill.

## Samba

lesson-samba-draw = Varje tur drar du { $draw } dolda kort från **talongen**, får lägga ner **kombinationer** (kort som hör ihop) och **kastar** ett kort på **högen**.
lesson-sequence = Minst tre i följd i samma färg är en **sekvens**. Det du lägger ner först, **första lägget**, ska vara värt { $minimum }: dina höga hjärter räcker.
    .unmelded = När du kastar är turen slut, så lägg ner först. Sekvensen behöver { $cards }.
    .needed = Kasta inte { $cards }: kortet hör till din sekvens i hjärter.
    .no-block = { $cards } kan komma till nytta i en kombination. Trean passar inte i någon sekvens, så kasta den.
lesson-sequence-take = Högens översta kort passar i änden av din sekvens. Lägg dit det i stället för att dra, så får du **ta högen** med alla dess kort.
    .drew = Om du drar går du miste om hjärter nio, som gör din sekvens sex kort lång.
lesson-sequence-taken = Din **svarta trea** kom tillbaka med högen. När den ligger överst **spärrar** den: nästa spelare får inte ta högen.
lesson-draw-to-samba = Tvåor och jokrar är **vilda**: de ersätter **naturliga** kort, fyra till ess. Men aldrig i en sekvens, så hoppas på hjärter åtta.
lesson-samba = Där kom den! En sekvens med sju kort är en **samba**, värd { $samba }. Den kan inte byggas på, och vänds med baksidan upp.
    .unmelded = När du kastar är turen slut, så lägg ner först: { $cards } gör din sekvens till en samba.
    .needed = Kasta inte { $cards }: kortet gör din sekvens till en samba, värd { $samba }.
lesson-two-canastas = En **grupp** är kort av samma **valör**, som dina sex sjuor. Med sju kort blir den en **canasta**, värd { $natural }, eller { $mixed } med vilda kort.
lesson-samba-out = Med sammanlagt { $canastas } sambor eller canastor får du **gå ut**: spela ditt sista kort och avsluta omgången, **given**. Nu kan du!
    .unmelded = Då tar turen slut med kort kvar på hand. Lägg ner allt utom nian, så går du ut.
    .needed = Du behöver { $cards } för att gå ut. Bara nian blir över.
    .misplaced = Håll ihop alla sjuorna i en grupp: det krävs sju kort för en canasta.
lesson-samba-score = En samba ger mest av allt, så sekvenser är värda att vänta på. I ett riktigt parti kan du be om tips när du vill.


## Bolivia

lesson-wild-meld = Tvåor och jokrar är **vilda**. Minst tre blir en **vild kombination**, och dina räcker till de { $minimum } som **första lägget** kräver.
    .unmelded = När du kastar är turen slut, så lägg ner först. Den vilda kombinationen behöver { $cards }.
    .three = Trean kan du kasta senare: börja med den ensamma fyran.
lesson-draw-to-bolivia = En kombination med sju kort är en **canasta**, och ger en stor bonus. I din vilda kombination fattas ett kort.
lesson-bolivia = Sju vilda är en **bolivia**, värd { $bolivia }! Kasta sedan din **svarta trea**: den **spärrar** högen, och kostar { $caught } på handen.
    .unmelded = När du kastar är turen slut, så lägg ner först: { $cards } ger dig en bolivia.
lesson-draw-to-escalera = En **sekvens** är minst tre kort i följd i samma färg, alla **naturliga**: inga vilda. Sju blir en **escalera**, värd { $samba }.
lesson-escalera-out = Med { $canastas } canastor, varav en escalera, får du **gå ut**: spela ditt sista kort och avsluta omgången, **given**.
    .unmelded = Då tar turen slut med kort kvar på hand. Lägg ner allt utom klöver nio, så går du ut.
    .needed = Du behöver { $cards } för att gå ut. Bara klöver nio blir över.
lesson-bolivia-score = Ingen går ut utan en escalera, så börja på en tidigt. I ett riktigt parti kan du be om tips när du vill.

## Hand and Foot

lesson-books-open = En kombination är minst tre kort av samma **valör**. **Första lägget** ska vara värt { $minimum }: lägg ner dina kungar och åttor.
    .unmelded = När du kastar är turen slut, så lägg ner först. Du har { $cards } kvar att lägga.
    .wild = Tvåor och jokrar passar överallt, så behåll { $cards }.
    .no-block = { $cards } kan vänta. Kasta den ensamma femman.
lesson-draw-to-book = Sju kort blir en **canasta**. Tvåor och jokrar är **vilda**; med bara **naturliga** kort är den **ren**, och värd { $natural }.
lesson-foot = Sjunde kungen! Lägg ner hela handen, så tar du upp **foten**: en andra hand som har legat dold. Det du har lagt ligger då fast.
    .unmelded = När du kastar är turen slut. Lägg ner { $cards } också, så spelar du vidare från foten direkt.
    .needed = När du kastar är turen slut. Lägg ner { $cards } också, så spelar du vidare från foten direkt.
    .misplaced = Lägg det vilda kortet med sjuorna, och håll kungarna rena.
lesson-dirty-book = Spela vidare utan att dra. Två åttor och ett vilt kort ger en **oren** canasta, värd { $mixed }. Lägg dit sjuorna också.
    .misplaced = Lägg { $cards } på åttorna, så blir den canastan färdig.
lesson-books-take = Med ett naturligt par som passar det översta kortet får du **ta högen** i stället för att dra. Upp till { $buried } kort följer med.
    .drew = Dina två damer passar det översta kortet, och korten under är precis vad du behöver.
lesson-books-out = Med en ren och en oren canasta får du **gå ut**: spela fotens sista kort och avsluta omgången, **given**.
    .unmelded = Då tar turen slut med kort kvar på hand. Lägg ner femmorna och sexorna, så går du ut.
    .needed = Då tar turen slut med kort kvar på hand. Lägg ner femmorna och sexorna, så går du ut.
lesson-do-foot = ta upp foten
lesson-minimums-by-deal = **Första lägget** kräver mer för varje giv: { $steps }.
lesson-fewer-wilds = **Vilda kort:** högst { $wilds } i en kombination, och alltid färre än de naturliga.
lesson-threes-always = **Röda treor** ger { $three } var. En **svart trea** läggs aldrig ner, men **spärrar** högen.
lesson-scoring-deals = **Poängen** är nerlagda kort och bonusar, bland annat { $out } för att gå ut, minus korten som är kvar i hand och fot. Ett riktigt parti är { $deals } givar.
lesson-hand-and-foot-score = Spelar ni i par måste båda nå foten innan någon går ut. I ett riktigt parti kan du be om tips när du vill.
lesson-canasta-aim = **Målet:** få fler poäng än det andra paret, genom att lägga kort som hör ihop på bordet. Datorspelaren Bit är din partner: ni är ett **lag**.
lesson-samba-aim = **Målet:** få fler poäng än motståndaren, genom att lägga kort som hör ihop på bordet. Sju tillsammans ger mest.
lesson-bolivia-aim = { lesson-samba-aim }
lesson-hand-and-foot-aim = **Målet:** få fler poäng än motståndaren, genom att lägga kort som hör ihop på bordet, och bli av med alla dina först.
lesson-prompt-play = Tryck på ett korts knapp för att välja det.
lesson-over = **Du gick ut, och lektionen är slut.**
lesson-resumed = Lektionen fortsätter där du slutade.
button-start-over = Börja om
button-first-game = Spela en giv mot datorn
button-other-lesson = En annan lektion
