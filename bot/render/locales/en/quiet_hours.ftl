## Quiet hours

option-time-zone = time-zone
    .about = Your time zone: type your nearest big city, or your country
option-quiet-hours = quiet-hours
    .about = When not to be disturbed, such as 22-7; or off
settings-zone = Time zone: { $zone }
settings-zone-now = { settings-zone }, where it is now { $time }
settings-zone-fixed = { settings-zone-now }. It stays the same all year: give a city instead if your clocks change in summer.
settings-no-zone = Time zone: not set
settings-quiet = Quiet hours: { $hours }
settings-no-quiet = Quiet hours: none
refused-unknown-zone = I don't know the time zone “{ $text }”. Type a big city near you or your country, and pick from the list.
refused-which-zone = “{ $text }” fits more than one time zone, such as { $choices }. Type yours or a big city near you, and pick from the list.
refused-which-hours = “{ $text }” could mean { $choices }. Send the one you mean, or add `am` or `pm`.
refused-unreadable-hours = I can't read “{ $text }” as hours. Try `22-7`, `22:30-07:00`, `10pm-7am` or `off`.
refused-quiet-too-long = Quiet hours must start and end at different times, at most { $most } hours apart. Try `22-7`.
refused-zone-first = Give your `time-zone` too, so that I know when those hours are.
