command-settings = settings
    .about = See or change your settings
option-language = language
    .about = The language that I speak to you
option-text-only = text-only
    .about = No pictures, and cards in words, for screen readers
option-server-language = server-language
    .about = With Manage Server: the language of this server's table messages

choice-auto = As in Discord
# This language, as its speakers write it.
language-name = English

settings-title = Your settings
settings-language = Language: { $language }
settings-pictures = Cards: pictures and signs
settings-text-only = Cards: in words, with no pictures
settings-server-language = This server's table messages: { $language }
settings-pick-language = Change language
button-text-only = Switch to text only
button-with-pictures = Switch to pictures
button-hours = { hours-form }…

hours-form = Time zone and quiet hours
hours-form-zone = Your nearest big city, or your country
    .example = London
hours-form-hours = When should I not disturb you?
    .example = 22-7, or empty for no quiet hours
refused-form-unknown-zone = I don't know where “{ $text }” is, so nothing changed. Try a big city near you, or your country.
refused-form-which-zone = “{ $text }” fits more than one time zone, such as { $choices }. Try again with yours, or a big city near you.
refused-form-zone-first = Give your city or country too, so that I know when those hours are.

refused-manage-server = Only someone with Manage Server can change a server's language, and only in that server.
