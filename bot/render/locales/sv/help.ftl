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
