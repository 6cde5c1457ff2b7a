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

refused-manage-server = Only someone with Manage Server can change a server's language, and only in that server.
