### Times and days as people type them.

## An evening's start, a deadline, and the day that someone is back

refused-unreadable-moment = I cannot read “{ $text }” as a time, or as a part of one. Write it like 19:30, Friday 7pm, 10 Jan 18:00 London or in 20 minutes.
refused-unreadable-date = I cannot read “{ $text }” as a day, or as a part of one. Write it like 10 Jan, 2027-01-10, Monday 6pm or 2 weeks.
refused-no-such-date = There is no such date as “{ $text }”. Write it like 10 Jan or 2027-01-10.
refused-time-conflict = “{ $first }” and “{ $second }” do not go together. Send it again with only the one you mean.
refused-place-or-word = I am not sure that “{ $text }” is meant as a place. If it is, write { $choices } instead. If not, leave it out.
refused-time-of-day-needed = “{ $text }” has no time of day. Add one, such as 19:30.
refused-which-time = “{ $text }” could mean { $choices }. Send the one you mean.
refused-which-weekday = “{ $text }” names two different days, since { $date } is a { $weekday ->
        [1] Monday
        [2] Tuesday
        [3] Wednesday
        [4] Thursday
        [5] Friday
        [6] Saturday
       *[7] Sunday
    }. Send the one you mean: { $choices }.
refused-time-skipped = The clocks go forward that night, and skip the time that “{ $text }” names. Send another, such as { $choices }.
refused-time-repeated = The clocks go back that night, so the time that “{ $text }” names comes twice. Send the one you mean: { $choices }.
refused-time-has-passed = That time has passed. Give one that is still to come.
refused-time-too-far = That is more than { $most } days ahead. Give a nearer time.
refused-date-out-of-range = The day you are back must be from tomorrow to { $most } days ahead, or a time later today. With no date, you are away until `/canasta back`.

## Quiet hours

refused-unreadable-hours-word = I can't use “{ $word }” in “{ $text }”. Quiet hours are two times, such as `22-7`. They are the same every day, and follow your time zone, which is a setting of its own.
refused-which-hours = “{ $text }” could mean { $choices }. Send the one you mean, or add `am` or `pm`.
refused-unreadable-hours = I can't read “{ $text }” as hours. Try `22-7`, `22:30-07:00`, `10pm-7am` or `off`.
refused-quiet-too-long = Quiet hours must start and end at different times, at most { $most } hours apart. Try `22-7`.
