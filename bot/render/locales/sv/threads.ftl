## When Discord holds back a thread or an upload

reply-created-thread-later = Du har en plats vid **{ $table }**. Discord kunde inte skapa tråden just nu, så bordet flyttar dit senare. Ni kan spela under tiden, och andra kan gå med genom `/canasta gå-med` här.
reply-created-no-thread = Du har en plats vid **{ $table }**. Discord tillät ingen tråd, så andra kan gå med via bordets meddelande i den här kanalen.
refused-thread-not-entered = Discord svarade inte när jag försökte gå med i tråden, så inget ändrades. Försök igen om en stund.
reply-no-uploads = Discord har begränsat uppladdningar på den här servern, så jag kan inte bifoga filen. Försök igen senare.
