command-settings = inställningar
    .about = Se eller ändra dina inställningar
option-language = språk
    .about = Språket jag talar med dig
option-text-only = bara-text
    .about = Inga bilder, och korten i ord, för skärmläsare
option-server-language = serverspråk
    .about = Kräver Hantera server: språket i bordens meddelanden på den här servern

choice-auto = Som i Discord
# This language, as its speakers write it.
language-name = Svenska

settings-title = Dina inställningar
settings-language = Språk: { $language }
settings-pictures = Kort: bilder och symboler
settings-text-only = Kort: i ord, utan bilder
settings-server-language = Bordens meddelanden på den här servern: { $language }
settings-pick-language = Byt språk
button-text-only = Byt till bara text
button-with-pictures = Byt till bilder
button-hours = { hours-form }…

hours-form = Tidszon och tysta timmar
hours-form-zone = Närmaste storstad, eller ditt land
    .example = Stockholm
hours-form-hours = När vill du inte bli störd?
    .example = 22-7, eller tomt för inga tysta timmar
refused-form-unknown-zone = Jag vet inte var ”{ $text }” ligger, så inget ändrades. Prova med en storstad nära dig, eller ditt land.
refused-form-which-zone = ”{ $text }” passar på flera tidszoner, till exempel { $choices }. Försök igen med din egen, eller med en storstad nära dig.
refused-form-zone-first = Ange också din stad eller ditt land, så att jag vet när de timmarna infaller.

refused-manage-server = Bara den som har behörigheten Hantera server kan ändra en servers språk, och bara på den servern.
