### Times and days as people type them.

## An evening's start, a deadline, and the day that someone is back

refused-unreadable-moment = Jag kan inte läsa ”{ $text }” som en tidpunkt eller en del av en. Skriv till exempel 19:30, fredag 19, 10 jan 18:00 London eller om 20 minuter.
refused-unreadable-date = Jag kan inte läsa ”{ $text }” som en dag eller en del av ett datum. Skriv till exempel 10 jan, 2027-01-10, måndag kl 18 eller 2 veckor.
refused-no-such-date = Datumet ”{ $text }” finns inte. Skriv till exempel 10 jan eller 2027-01-10.
refused-time-conflict = ”{ $first }” och ”{ $second }” går inte ihop. Skriv igen, med bara det du menar.
refused-place-or-word = Jag vet inte säkert om ”{ $text }” är en plats. Skriv i så fall { $choices } i stället, och stryk annars ordet.
refused-time-of-day-needed = ”{ $text }” saknar klockslag. Lägg till ett, till exempel 19:30.
refused-which-time = ”{ $text }” kan betyda { $choices }. Skriv det du menar.
refused-which-weekday = ”{ $text }” anger två olika dagar, eftersom { $date } är en { $weekday ->
        [1] måndag
        [2] tisdag
        [3] onsdag
        [4] torsdag
        [5] fredag
        [6] lördag
       *[7] söndag
    }. Skriv det du menar: { $choices }.
refused-time-skipped = Den natten ställs klockan fram, så tiden som ”{ $text }” anger finns inte. Skriv en annan, till exempel { $choices }.
refused-time-repeated = Den natten ställs klockan tillbaka, så tiden som ”{ $text }” anger kommer två gånger. Skriv den du menar: { $choices }.
refused-time-has-passed = Den tidpunkten har passerat. Ange en som ligger framåt.
refused-time-too-far = Det är mer än { $most } dagar framåt. Ange en närmare tidpunkt.
refused-date-out-of-range = Dagen du är tillbaka måste ligga mellan i morgon och { $most } dagar fram, eller vara ett klockslag senare i dag. Utan datum är du borta fram till `/canasta tillbaka`.

## Quiet hours

refused-unreadable-hours-word = Jag kan inte använda ”{ $word }” i ”{ $text }”. Tysta timmar är två klockslag, till exempel `22-7`. De gäller alla dagar och följer din tidszon, som är en egen inställning.
refused-which-hours = ”{ $text }” kan betyda { $choices }. Skriv det du menar.
refused-unreadable-hours = Jag kan inte läsa ”{ $text }” som klockslag. Prova `22-7`, `22.30-07.00` eller `av`.
refused-quiet-too-long = De tysta timmarna måste börja och sluta vid olika tider, med högst { $most } timmar emellan. Prova `22-7`.
