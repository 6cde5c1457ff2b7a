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

refused-manage-server = Bara den som har behörigheten Hantera server kan ändra en servers språk, och bara på den servern.
