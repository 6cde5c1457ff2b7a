### Times and days as people type them.

refused-unreadable-date = I cannot read “{ $text }” as one day. Write it like 10 Jan, 2027-01-10, Monday or 2 weeks.
refused-date-out-of-range = The day you are back must be from tomorrow to { $most } days ahead. With no date, you are away until `/canasta back`.
refused-unreadable-moment = I cannot read “{ $text }” as a time. Write it like 19:30, Friday 7pm, 10 Jan 18:00 or in 20 minutes.
refused-time-of-day-needed = “{ $text }” has no time of day. Add one, such as 19:30.
refused-which-time = “{ $text }” could mean { $choices }. Send the one you mean, or add `am` or `pm`.
refused-time-has-passed = That time has passed. Give one that is still to come.
refused-time-too-far = That is more than { $most } days ahead. Give a nearer time.
refused-which-hours = “{ $text }” could mean { $choices }. Send the one you mean, or add `am` or `pm`.
refused-unreadable-hours = I can't read “{ $text }” as hours. Try `22-7`, `22:30-07:00`, `10pm-7am` or `off`.
refused-quiet-too-long = Quiet hours must start and end at different times, at most { $most } hours apart. Try `22-7`.
