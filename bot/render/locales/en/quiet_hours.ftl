## Quiet hours

option-time-zone = time-zone
    .about = Your time zone: type your nearest big city
option-quiet-hours = quiet-hours
    .about = When not to be disturbed, such as 22-7; or off
settings-zone = Time zone: { $zone }
settings-no-zone = Time zone: not set
settings-quiet = Quiet hours: { $hours }
settings-no-quiet = Quiet hours: none
refused-unknown-zone = I don't know the time zone “{ $text }”. Type a big city near you, and pick from the list.
refused-unreadable-hours = I can't read “{ $text }” as hours. Try `22-7`, `22:30-07:00` or `off`.
refused-quiet-too-long = Quiet hours must start and end at different times, at most { $most } hours apart. Try `22-7`.
refused-zone-first = Give your `time-zone` too, so that I know when those hours are.
