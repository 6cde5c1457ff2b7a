## Slash commands. A value is a name, which Discord wants in lower case with no spaces, and unlike
## the name of any sibling in either language; `.about` is its description, of at most 100 characters.

command-canasta = canasta
    .about = Canasta, Samba, Bolivia, Hand och fot
command-new = nytt
    .about = Skapa ett bord; i DM spelar du mot datorn
command-join = gå-med
    .about = Slå dig ner vid ett bord i den här kanalen
command-leave = lämna
    .about = Lämna din plats
command-start = starta
    .about = Starta partiet nu, med datorspelare på de lediga platserna
command-end = avsluta
    .about = Stäng ett bord, eller gå med på att avsluta ett parti
command-rules = regler
    .about = Reglerna vid det här bordet
command-help = hjälp
    .about = Börja här: spela, lär dig, dina partier och inställningar
command-draw = dra
    .about = Dra från talongen
command-take = ta
    .about = Ta kasthögen
command-meld = lägg
    .about = Lägg kombinationer i ditt utkast
command-undo = ångra
    .about = Ångra det senaste steget i ditt utkast
command-discard = kasta
    .about = Lägg ner ditt utkast, kasta ett kort och avsluta din tur
command-pass = passa
    .about = Avstå från högen när talongen är slut
command-out = gå-ut
    .about = Gå ut utan att fråga om lov
command-ask = fråga
    .about = Fråga din partner om lov att gå ut
command-answer = svara
    .about = Svara när din partner frågar om lov att gå ut
command-hand = hand
    .about = Se dina kort utan att någon annan ser dem
command-table = bord
    .about = Se bordet och hela högen

option-table = bord
    .about = Vilket bord, om du sitter vid flera
option-game = spel
    .about = Vilket spel
option-players = spelare
    .about = Antal platser: fyra, om du inte väljer något annat
option-name = namn
    .about = Ett namn på bordet
option-target = mål
    .about = Poängen som krävs för att vinna
option-deals = givar
    .about = Högsta antal givar, eller givar i en match
option-draw = dra
    .about = Kort man drar varje tur
option-canastas = canastor
    .about = Canastor som krävs sammanlagt för utgång
option-always-frozen = alltid-fryst
    .about = Högen kräver alltid ett naturligt par
option-must-ask = måste-fråga
    .about = Utgång kräver partnerns ja
option-all-red-threes = alla-röda-treor
    .about = Alla röda treor tillsammans ger dubbelt
option-partner = partner
    .about = Den du vill spela med; annars avgör slumpen
option-cards = kort
    .about = Kort från din hand, till exempel: K K K, 8 8 2
option-card = kort
    .about = Ett kort från din hand
option-answer = svar
    .about = Får din partner gå ut?

choice-yes = Ja
choice-no = Nej

help-title-start = Starta ett parti
help-start =
    Nybörjare? Med `/canasta lär-dig` lär du dig på fem minuter.
    `/canasta nytt` skapar ett bord i den här kanalen, och de andra trycker på **Gå med**.
    `/canasta starta` fyller de lediga platserna med datorspelare.
    Vill du spela ensam mot datorn använder du `/canasta nytt` i DM med mig.

help-title-turn = När det är din tur
help-turn =
    Jag skickar ett DM när det är din tur. Tryck på **Dra**, på en valör och på **Kasta**. I menyn finns förslag på drag.
    Det går lika bra med kommandon, i DM eller på servern, och bara du ser svaren:
    `/dra` eller `/ta`, sedan `/lägg` så många gånger du vill, och till sist `/kasta`.
    Kombinationerna ligger i ett privat utkast tills du kastar; `/ångra` tar tillbaka den senaste.
    Med `/gå-ut` går du ut, med `/fråga` frågar du om lov först, och med `/svara` svarar du din partner.
    Med `/passa` avstår du från högen när talongen är slut.
    `/hand` och `/bord` visar läget.
    `/tips` föreslår ett drag.
    Medan du väntar kan du planera nästa tur med `/planera` och prata med bordet med `/säg`.

help-title-cards = Så skriver du kort
help-cards =
    `spader kung`, `k♠`, `hjärter 10`, `E`, `D`, `Kn`, `joker`
    `K K K`, `3xK` eller `kungar`; i Samba och Bolivia också `hjärter 4-7`
    Sätt komma mellan kombinationer: `K K K, 8 8 2`
    `2 > #1` lägger en tvåa på lagets första kombination.

help-title-more = Mer
help-more =
    `/canasta regler` visar reglerna vid ditt bord.
    Med `/canasta gå-med` kan du välja partner, och med `/canasta lämna` lämnar du din plats.
    `/canasta partier` listar dina bord, och `/canasta historik`, `/canasta statistik` och `/canasta topplista` visar tidigare partier och resultat.
    `/canasta avsluta` stänger ett bord.
    Under `/canasta inställningar` väljer du språk, och där finns ett textläge för skärmläsare.
