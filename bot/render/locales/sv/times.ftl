### Times and days as people type them.

refused-unreadable-date = Jag kan inte läsa ”{ $text }” som en bestämd dag. Skriv till exempel 10 jan, 2027-01-10, måndag eller 2 veckor.
refused-date-out-of-range = Dagen du är tillbaka måste ligga mellan i morgon och { $most } dagar fram. Utan datum är du borta fram till `/canasta tillbaka`.
refused-unreadable-moment = Jag kan inte läsa ”{ $text }” som en tidpunkt. Skriv till exempel 19:30, fredag 19, 10 jan 18:00 eller om 20 minuter.
refused-time-of-day-needed = ”{ $text }” saknar klockslag. Lägg till ett, till exempel 19:30.
refused-which-time = ”{ $text }” kan betyda { $choices }. Skriv det du menar, eller lägg till `fm` eller `em`.
refused-time-has-passed = Den tidpunkten har passerat. Ange en som ligger framåt.
refused-time-too-far = Det är mer än { $most } dagar framåt. Ange en närmare tidpunkt.
refused-which-hours = ”{ $text }” kan betyda { $choices }. Skriv det du menar.
refused-unreadable-hours = Jag kan inte läsa ”{ $text }” som klockslag. Prova `22-7`, `22.30-07.00` eller `av`.
refused-quiet-too-long = De tysta timmarna måste börja och sluta vid olika tider, med högst { $most } timmar emellan. Prova `22-7`.
