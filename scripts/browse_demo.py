"""Use `canasta demo` in a real browser, as a visitor would: `make test-browser`.

Every step waits for what it expects to see, so a slow machine only takes longer.
"""

import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import BrowserContext, Locator, expect, sync_playwright

from scripts.chromium import launch_options

PATIENCE_MS = 120_000  # ends a run that hangs
DESKTOP, PHONE = {"width": 1280, "height": 860}, {"width": 390, "height": 800}


class Tab:
    def __init__(self, context: BrowserContext, address: str, size: dict[str, int]) -> None:
        self.page = context.new_page()
        self.page.set_viewport_size(size)
        self.page.goto(address)
        self.frame = self.page.frame_locator("iframe")
        self.messages = self.frame.locator(".channel-message")

    def control(self, name: str) -> Locator:
        """A button of our own part of the page."""
        return self.page.get_by_role("button", name=name)

    def button(self, name: str | re.Pattern[str]) -> Locator:
        """The newest button of the bot's with this label."""
        return self.frame.get_by_role("button", name=name, exact=True).last

    def message(self, text: str) -> Locator:
        return self.messages.filter(has_text=text).last

    def let_pass(self, leap: str) -> None:
        with self.page.expect_response("**/demo/controls"):
            self.control(leap).click()
        expect(self.control(leap)).to_be_enabled()

    def wait_until_ready(self) -> None:
        expect(self.frame.locator("#send-message")).to_be_enabled()

    def expect_turn_mark(self, name: str, *, shown: bool = True) -> None:
        expect(self.control(name)).to_have_attribute("title", "A turn is waiting" if shown else "")


def play_a_turn(tab: Tab) -> None:
    expect(tab.page.get_by_role("heading", level=1)).to_contain_text("simulated")
    tab.expect_turn_mark("DM")
    expect(tab.messages.last.locator("img[src^='blob:']").last).not_to_have_js_property("naturalWidth", 0)
    with tab.page.expect_response("**/demo/controls"):
        tab.page.get_by_role("switch").uncheck()
    tab.expect_turn_mark("Cy", shown=False)
    tab.button("Draw").click()
    tab.button("5").click()
    tab.button(re.compile("^Discard 5")).click()
    tab.expect_turn_mark("Cy")


def let_the_others_play(tab: Tab) -> None:
    expect(tab.messages.last).to_contain_text("2 more wait for you")
    tab.page.get_by_role("switch").check()
    tab.expect_turn_mark("Cy", shown=False)
    expect(tab.page.locator("#people .awaited")).to_have_text(["Ann"])


def type_a_command_while_a_message_arrives(tab: Tab) -> None:
    tab.frame.get_by_role("textbox").press_sequentially("/say")
    tab.frame.get_by_role("option", name="/say").click()
    text = tab.frame.get_by_role("textbox", name="text, required")
    text.fill("Who threw that queen?")
    expect(tab.message("Reminder")).to_have_count(0)
    tab.let_pass("+1 day")
    expect(tab.message("Reminder")).to_be_in_viewport()
    expect(text).to_have_value("Who threw that queen?")
    text.press("Enter")
    expect(tab.message("Said at Sunday club")).to_be_in_viewport()


def type_commands_whole(tab: Tab) -> None:
    box = tab.frame.get_by_role("textbox")
    box.fill("/dance now")
    box.press("Enter")
    expect(tab.page.get_by_role("status")).to_contain_text("nothing was sent")
    expect(box).to_have_value("/dance now")
    tab.wait_until_ready()
    box.fill("/canasta stats player:Ann")
    box.press("Enter")
    expect(tab.messages.last).to_contain_text("used /canasta")
    expect(box).to_have_value("")
    tab.wait_until_ready()
    box.fill("/canasta stats")
    tab.frame.get_by_role("option", name="/canasta stats").click()
    tab.page.keyboard.press("Enter")
    expect(tab.messages.filter(has_text="used /canasta")).to_have_count(2)


def follow_a_link_to_the_channel(tab: Tab) -> None:
    link = tab.frame.get_by_role("link", name="The table in its channel").last
    expect(link).to_be_attached()
    expect(tab.frame.locator("a[href*='discord.com']")).to_have_count(0)
    link.click()
    expect(tab.control("# cards")).to_have_attribute("aria-pressed", "true")


def look_around_on_a_phone(tab: Tab) -> None:
    expect(tab.control("+1 day")).to_be_in_viewport(ratio=1)
    tab.control("Olga").click()
    expect(tab.message("Welcome to the card club")).to_be_attached()
    tab.wait_until_ready()
    expect(tab.messages.last.locator(".component-button").last).to_be_in_viewport(ratio=1)
    tab.page.get_by_text("things to try").click()
    expect(tab.page.get_by_text("A yellow dot")).to_be_in_viewport()
    tab.page.get_by_text("things to try").click()
    tab.control("Ann").click()


def fill_in_a_form_while_a_message_arrives(tab: Tab, other: Tab) -> None:
    tab.control("Olga").click()
    expect(tab.message("Welcome to the card club")).to_be_in_viewport()
    tab.button("Start an evening").click()
    start = tab.frame.get_by_label("When it begins")
    start.fill("in 9 minutes")
    other.control("# cards").click()
    other.frame.get_by_placeholder("Message #cards").fill("Cards tonight?")
    other.frame.get_by_placeholder("Message #cards").press("Enter")
    expect(tab.message("Cards tonight?")).to_be_attached()
    expect(start).to_have_value("in 9 minutes")
    tab.button("Submit").click()
    expect(other.message("evening 1")).to_contain_text("Di ✓")


def begin_the_evening(tab: Tab) -> None:
    tab.button("Check in").click()
    expect(tab.message("You are entered")).to_be_visible()
    tab.let_pass("+1 hour")
    expect(tab.page.get_by_role("status")).to_contain_text("a new turn waits for Ann")
    tab.control("DM").click()
    expect(tab.message("Evening round 1")).to_be_visible()


def choose_in_a_menu(tab: Tab) -> None:
    tab.button("New table").click()
    menus = tab.message("A new table").get_by_role("combobox")
    menus.first.click()
    tab.frame.get_by_role("option", name="Samba").click()
    expect(tab.message("A new table")).to_contain_text("(edited)")
    expect(menus).to_contain_text(["Samba", "players", "Relaxed"])


def switch_fast_and_reload(tab: Tab) -> None:
    for name in ("Bo", "Cy", "DM", "Di", "# cards", "Olga") * 2:
        tab.control(name).click()
    tab.control("Bo").click()
    tab.control("DM").click()
    expect(tab.message("Sunday club #1")).to_be_attached()
    tab.page.reload()
    expect(tab.control("Bo")).to_have_attribute("aria-pressed", "true")
    expect(tab.message("Sunday club #1")).to_be_attached()


def browse(context: BrowserContext, address: str) -> None:
    requested: list[str] = []
    errors: list[str] = []
    context.on("request", lambda request: requested.append(request.url))
    context.on("weberror", lambda error: errors.append(str(error.error)))
    tab = Tab(context, address, DESKTOP)
    play_a_turn(tab)
    let_the_others_play(tab)
    type_a_command_while_a_message_arrives(tab)
    type_commands_whole(tab)
    phone = Tab(context, address, PHONE)
    look_around_on_a_phone(phone)
    fill_in_a_form_while_a_message_arrives(tab, phone)
    begin_the_evening(phone)
    follow_a_link_to_the_channel(phone)
    choose_in_a_menu(tab)
    switch_fast_and_reload(tab)
    assert [url for url in requested if not url.removeprefix("blob:").startswith(address)] == []
    assert errors == []


def main() -> None:
    expect.set_options(timeout=PATIENCE_MS)
    command = [Path(sys.executable).with_name("canasta"), "demo", "--no-browser"]
    with (
        TemporaryDirectory() as folder,
        subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as demo,
        sync_playwright() as playwright,
    ):
        try:
            context = playwright.chromium.launch(**launch_options()).new_context()
            context.set_default_timeout(PATIENCE_MS)
            browse(context, demo.stdout.readline().decode().split()[-1])
        finally:
            demo.terminate()
            print(output := demo.stdout.read().decode(), end="")
    assert demo.returncode == 0 and "ERROR" not in output
    print("The demo works in a browser.")


if __name__ == "__main__":
    main()
