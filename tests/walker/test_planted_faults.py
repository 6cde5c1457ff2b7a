"""The walker finds each kind of fault that it is for."""

from contextlib import contextmanager

import pytest

from bot.engine.errors import Refusal
from bot.render.actions.home import Cancel, SetHours, SetTextOnly, ShowHome, ShowLeaders, ShowPrivacy
from bot.render.actions.table import Join, Start
from bot.render.message import Button, Entry, Field, Form, Menu, Message
from cogs.interactions.routing import HANDLERS
from cogs.layout import arguments
from tests.positions import position
from tests.walker import rejections
from tests.walker.walk import Reader, Walk, open_walker

GO = Button("Go", ShowPrivacy())


@pytest.fixture
def walk_from(tmp_path):
    async def walk_from(scene, **options):
        walk = Walk(**options)
        async with open_walker(tmp_path / "canasta.db", walk, Reader()) as walker:
            await walker.visit(scene)
        return walk

    return walk_from


@pytest.fixture
def planted(walk_from, monkeypatch):
    """The walk from a screen whose one button has this handler."""

    async def scene(club):
        yield [await club.ann.slash("canasta forget-me")]

    async def planted(handler):
        monkeypatch.setattr("cogs.commands.personal.forget_question", lambda *_: screen((GO,)))
        monkeypatch.setitem(HANDLERS, ShowPrivacy, lambda ctx, _: handler(ctx))
        return await walk_from(scene)

    return planted


def screen(*rows):
    return Message("Planted", rows=rows)


def menu(count, label="Page", chosen=False):
    return Menu("Pick", tuple(Entry(label, ShowLeaders("samba", page), chosen) for page in range(count)))


def showing(*rows):
    return lambda ctx: ctx.reply(screen(*rows))


def raising(error):
    async def handler(_):
        raise error

    return handler


async def silence(_):
    """Answers nothing."""


def asking(*fields):
    return lambda ctx: ctx.ask(Form("Planted", SetHours(), fields))


@pytest.mark.parametrize(
    ("handler", "fault"),
    [
        (raising(ZeroDivisionError()), "an interaction failed"),
        (raising(Refusal("stale")), "A fresh ShowPrivacy is refused: stale"),
        (silence, "ShowPrivacy is not answered"),
        (lambda ctx: ctx.redraw(screen()), "leaves a screen with no way on"),
        (showing((Button("x" * 81, Cancel()),)), "A label of Cancel was cut"),
        (showing(menu(1, "🃏" * 101)), "A label of ShowLeaders was cut"),
        (showing(menu(26)), "A menu of ShowLeaders was cut"),
        (
            showing(*[(Button("Page", ShowLeaders("samba", n)),) for n in range(6)]),
            "A row of ShowLeaders",
        ),
        (showing(menu(2, chosen=True)), "2 defaults"),
        (
            showing(Menu("Pick", (Entry("A", SetTextOnly(True)), Entry("B", SetTextOnly(True))))),
            "did not reach Discord",
        ),
        (showing((GO, GO)), "did not reach Discord"),
        (lambda ctx: ctx.reply(Message("🃏" * 1001)), "content is over 2000"),
        (asking(Field("zone", "🃏" * 23, 50)), "label is over 45"),
        (asking(Field("zone", "Zone", 50, about="🃏" * 51)), "description is over 100"),
    ],
)
async def test_a_planted_fault_is_found_with_the_way_to_it(planted, handler, fault):
    walk = await planted(handler)
    (trail,) = (trail for found, trail in walk.faults.items() if fault in found)
    assert trail[:2] == ("scene 1 (en-US)", "Ann: Go")


async def test_a_sound_screen_has_no_fault_and_what_was_not_met_is_named(planted):
    walk = await planted(showing(*[()] * 5, (Button("No", Cancel()),)))
    assert (walk.faults, walk.reached) == ({}, {ShowPrivacy, Cancel})
    assert "ShowHome" in walk.unreached and "Cancel" not in walk.unreached


async def test_a_turn_whose_buttons_are_taken_away_has_no_way_on(walk_from, monkeypatch):
    async def scene(club):
        await club.start_at(position("KS 4C", players=2), people=1)
        monkeypatch.setattr("cogs.interactions.context.panel", lambda *_: screen())
        yield

    assert "Play draw leaves a player on turn with no way on" in (await walk_from(scene)).faults


async def test_a_public_button_is_a_fault_only_if_it_refuses_everyone(walk_from, monkeypatch):
    async def scene(club):
        await club.bo.slash("canasta new")
        yield

    monkeypatch.setitem(HANDLERS, Join, lambda *_: raising(Refusal("stale"))(None))
    walk = await walk_from(scene)
    assert "A fresh Join is refused: stale" in walk.faults
    assert Start in walk.reached and "fresh Start" not in walk.report()


async def test_each_sibling_is_tapped_on_the_server_as_it_was(walk_from, monkeypatch):
    seen = []

    async def scene(club):
        yield [await club.ann.slash("canasta forget-me")]

    async def note(ctx, _):
        seen.append(ctx.person.text_only)
        await ctx.say("reply-cancelled")

    @contextmanager
    def around_tap(tap):
        yield
        seen.append(tap.label)

    siblings = screen((Button("Switch", SetTextOnly(True)), Button("Look", ShowHome())))
    monkeypatch.setattr("cogs.commands.personal.forget_question", lambda *_: siblings)
    monkeypatch.setitem(HANDLERS, ShowHome, note)
    await walk_from(scene, around_tap=around_tap)
    assert seen[:3] == ["Switch", False, "Look"]


def test_a_long_entry_loses_no_word():
    label = " ".join(f"card{number}" for number in range(25))
    (option,) = arguments(screen(menu(1, label)))["view"].to_components()[0]["components"][0]["options"]
    assert f"{option['label']} {option['description']}" == label


def test_what_simcord_itself_rejects_is_named_too():
    button = {"type": 2, "custom_id": "a", "label": " "}
    options = [{"label": "A", "value": "a"}] * 2
    rows = [[], [button], [{"type": 3, "custom_id": "a", "max_values": 1, "options": options}]]
    assert list(rejections.of_message("Hej", [{}], [{"components": each} for each in rows])) == [
        "an empty embed",
        "0 controls in a row, where 1 to 5 are allowed",
        "a button's label is blank",
        "the value a comes twice",
        "the id a comes twice",
    ]
