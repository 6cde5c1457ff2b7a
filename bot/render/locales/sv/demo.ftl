## `canasta demo`

cli-demo = visa boten i webbläsaren, på en simulerad server; ingen token behövs
cli-port = porten på 127.0.0.1; annars väljs en ledig
cli-language = språket som ska visas
cli-no-browser = skriv bara ut adressen

demo-address =
    Demon finns på { $address }
    Den är en simulering, och inget sparas. Avsluta med Ctrl+C.
demo-not-installed =
    Demon behöver några paket till. I en klon installeras de av `make demo`. Kör annars:
      "{ $python }" -m pip install "canasta-bot[demo]"
demo-bad-port = Port { $port } går inte att använda ({ $reason }). Ange en annan med --port, eller utelämna flaggan så väljs en ledig.
demo-no-such-port = Det finns ingen port { $port }. Ange högst { $last }, eller utelämna --port så väljs en ledig.

demo-seat = { $name }, som du senast spelade som, väntar på dig. Det gör också den du tittar på.
demo-stopped-for-turn = Tiden stannade i förtid: en ny tur väntar på { $name } i DM.
demo-stopped-for-check-in = Tiden stannade i förtid: { $name } kan nu checka in, i kanalen.
demo-unread-command = Det går inte att läsa som ett kommando här, så inget skickades. Skriv bara namnet och välj det i listan, så visas alternativen.

demo-page = Canasta i ett simulerat Discord
    .language = sv-SE
    .about = Boten är den riktiga. Servern, personerna och tiden är simulerade, och inget sparas.
    .who = Du är
    .organiser = arrangör
    .awaited = En tur väntar
    .where = Visa
    .dm = DM
    .others = De andra spelar själva
    .when = Låt tiden gå
    .minute = +1 min
    .minutes = +10 min
    .hour = +1 timme
    .day = +1 dygn
    .try = Om demon, och saker att prova
    .try-turn = Spela din tur i DM. En gul prick visar vem som har en tur som väntar.
    .try-command = Skriv / i meddelanderutan för att se kommandona.
    .try-evening = Starta en spelkväll som Olga, från klubbens startmeddelande, och låt tiden gå.
    .stopped = Demon går inte att nå. Ladda om sidan, eller starta den igen i terminalen.
    .frame = Det simulerade Discord
