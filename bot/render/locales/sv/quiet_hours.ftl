## Quiet hours

option-time-zone = tidszon
    .about = Din tidszon: skriv närmaste storstad eller ditt land
option-quiet-hours = tysta-timmar
    .about = När du inte vill bli störd, till exempel 22-7; eller av
settings-zone = Tidszon: { $zone }
settings-zone-now = { settings-zone }, där klockan nu är { $time }
settings-zone-fixed = { settings-zone-now }. Den gäller året runt, så ange hellre en stad om du har sommartid.
settings-no-zone = Tidszon: inte vald
settings-quiet = Tysta timmar: { $hours }
settings-no-quiet = Tysta timmar: inga
refused-unknown-zone = Jag känner inte till tidszonen ”{ $text }”. Skriv en storstad nära dig eller ditt land, och välj i listan.
refused-which-zone = ”{ $text }” passar in på flera tidszoner, till exempel { $choices }. Skriv din egen eller en storstad nära dig, och välj i listan.
refused-which-hours = ”{ $text }” kan betyda { $choices }. Skriv det du menar.
refused-unreadable-hours = Jag kan inte läsa ”{ $text }” som klockslag. Prova `22-7`, `22.30-07.00` eller `av`.
refused-quiet-too-long = De tysta timmarna måste börja och sluta vid olika tider, med högst { $most } timmar emellan. Prova `22-7`.
refused-zone-first = Ange också din `tidszon`, så att jag vet när de timmarna är.
