"""Why Discord would reject a message or a form, given as its JSON. simcord lets several of these pass."""

from collections import Counter

from discord import ComponentType

from bot.render.message import length_of

# The longest that each key's text may be, by what holds it.
_BUTTON = {"label": 80, "custom_id": 100}
_MENU = {"placeholder": 150, "custom_id": 100}
_OPTION = {"label": 100, "value": 100, "description": 100}
_EMBED = {"title": 256, "description": 4096}
_FORM = {"title": 45, "custom_id": 100}
_FORM_LABEL = {"label": 45, "description": 100}
_BOX = {"placeholder": 100, "custom_id": 100}
_NEVER_BLANK = ("label", "value", "custom_id")


def of_message(content, embeds, rows, attachments=()):
    if not (content or embeds or attachments):
        yield "an empty message"
    yield from _lengths("a message", {"content": content}, {"content": 2000})
    yield from _counted("embeds", embeds, 0, 10)
    for embed in embeds:
        yield from _lengths("an embed", embed, _EMBED)
        if not any(embed.get(key) for key in (*_EMBED, "image")):
            yield "an empty embed"
    if sum(length_of(embed.get(key) or "") for embed in embeds for key in _EMBED) > 6000:
        yield "embeds of over 6000 characters in all"
    for attachment in attachments:
        yield from _lengths("a picture", attachment, {"description": 1024})
    yield from _counted("rows", rows, 0, 5)
    for row in rows:
        yield from _row(row["components"])
    yield from _repeats("id", (each["custom_id"] for row in rows for each in row["components"]))


def of_form(form):
    yield from _lengths("a form", form, _FORM)
    yield from _counted("fields", form["components"], 1, 5)
    for label in form["components"]:
        box = label["component"]
        yield from _lengths("a field", label, _FORM_LABEL)
        yield from _lengths("a box", box, _BOX)
        if "options" in box:
            is_group = box["type"] == ComponentType.checkbox_group.value
            yield from _options(box, 10 if is_group else 25)
        elif length_of(box.get("value") or "") > box.get("max_length", 4000):
            yield "a box holds more than may be typed in it"
    yield from _repeats("id", (label["component"]["custom_id"] for label in form["components"]))


def _row(controls):
    menus = [each for each in controls if each["type"] != ComponentType.button.value]
    yield from _counted("controls in a row", controls, 1, 1 if menus else 5)
    for control in controls:
        if control in menus:
            yield from _lengths("a menu", control, _MENU)
        else:
            yield from _lengths("a button", {"label": ""} | control, _BUTTON)
        if "options" in control:
            yield from _options(control, 25)


def _options(menu, most):
    options = menu["options"]
    yield from _counted("options", options, 1, most)
    yield from _counted("defaults", [each for each in options if each.get("default")], 0, menu["max_values"])
    yield from _repeats("value", (each["value"] for each in options))
    for option in options:
        yield from _lengths("an option", option, _OPTION)


def _lengths(what, holder, limits):
    for key, most in limits.items():
        text = holder.get(key) or ""
        if length_of(text) > most:
            yield f"{what}'s {key} is over {most} long: {text[:60]}"
        if key in holder and key in _NEVER_BLANK and not text.strip():
            yield f"{what}'s {key} is blank"


def _counted(what, items, least, most):
    if not least <= len(items) <= most:
        yield f"{len(items)} {what}, where {least} to {most} are allowed"


def _repeats(what, values):
    return (f"the {what} {value} comes twice" for value, count in Counter(values).items() if count > 1)
