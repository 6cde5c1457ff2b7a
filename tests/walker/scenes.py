"""Where walks begin. A scene sets the server up as people would, and stops wherever there is something new.

At each `yield` the walker sets out from the channel's messages, the latest DM of each person, and the private
replies that are yielded. It then puts everything back, and the scene goes on.
"""

from random import Random

from bot.computer import choose
from bot.engine.rules.variants import GAMES
from bot.manager import playing, seating
from bot.manager.coaching import command_for
from bot.manager.table_lookup import Asker
from bot.render.catalogue import language_of
from bot.render.words import Words
from bot.tables.lessons import LESSONS
from bot.tables.timing.pace import DAY, HOUR, MINUTE
from tests.club import labels_of
from tests.positions import KINGS, NINES, position, random_move
from tests.tabletop import actor_of, awaited

SCENES = []
_GOING_OUT = "AS AH AD 4C"


def scene(function):
    SCENES.append(function)
    return function


async def play(club, table_id, until, chooser=lambda view: choose(view, "easy")):
    """People move as `chooser` or their lesson says, and no message is sent on the way."""
    while not until(table := await club.table(table_id)):
        if person := awaited(table):
            view = table.open_deals[0].state.view(actor_of(table))
            taught = LESSONS.get(table.setup.lesson)
            move = taught.move(table.tally.moves, view) if taught else chooser(view)
            await playing.command(club.manager, table_id, person, command_for(move))
        await club.clock.run_due(club.time.now)
    await club.settle()


async def last_table(club):
    """The id of the newest table, since a scene may begin on a server that has others."""
    return await club.manager.games.next_id() - 1


async def finish(club, table_id):
    await play(club, table_id, lambda table: not table.open)


async def go_out(club, people=None, **keys):
    """A game in which Ann has just gone out; the reply to that."""
    table = str(await club.start_at(position(_GOING_OUT, KINGS, NINES, drawn=True, **keys), people))
    return await club.ann.slash("out", table=table)


async def put_right(club):
    tools = await club.organiser.slash("club setup")
    return await club.organiser.tap(_words(club)("button-put-right"), tools)


def _words(club):
    return Words(language_of(club.locales[club.guild.id]))


@scene
async def home(club):
    yield [await club.ann.slash("canasta help"), await club.bo.slash("canasta help", where="dm")]


@scene
async def forms(club):
    """A table's form and its house rules, for each game."""
    words, home = _words(club), await club.organiser.slash("canasta help")
    for game in GAMES:
        forms = [await club.organiser.tap(words("button-new-table"), home) for _ in range(2)]
        form, other = [await club.organiser.pick(words(f"game-{game}"), each) for each in forms]
        yield [form, await club.organiser.tap(words("button-house-rules"), other)]


@scene
async def lobby(club):
    await club.ann.slash("canasta new", name="W" * 40)
    yield
    await club.bo.slash("canasta join", partner=club.cy.member)
    yield [await club.ann.slash("canasta end"), await club.bo.slash("canasta leave")]
    await club.ann.slash("canasta new", game="samba", players=6, deals=1, thread=True)
    yield [await club.ann.slash(f"canasta {each}") for each in ("end", "leave", "start", "games")]


@scene
async def roll_call(club):
    await club.ann.slash("canasta new", players=2, pace="live")
    await club.wait(20 * MINUTE)
    await club.bo.slash("canasta join")
    yield


def _turns(game, players):
    async def turns(club):
        table_id = await club.start(players, game=game, players=players, hints=True)
        yield
        await play(club, table_id, lambda table: table.tally.turns >= 3 * players)
        yield
        yield [await (await club.actor(table_id)).slash("draw")]

    turns.__name__ = f"turns_in_{game.replace('-', '_')}"
    return turns


SCENES += [_turns("canasta", 4), _turns("samba", 3), _turns("bolivia", 2), _turns("hand-and-foot", 4)]


@scene
async def taking_the_pile(club):
    await club.start_at(position("KS KH KD QS QH AS AH 2C JK 4C 7D", pile="9S 5H KC"))
    yield


@scene
async def big_hand(club):
    """Every rank, and a vote that wants a row too."""
    hand = " ".join(f"{rank}H {rank}D" for rank in (*"AKQJ", *range(4, 11)))
    await club.start_at(position(f"{hand} 3S 2C 2D JK", KINGS, game="samba", drawn=True))
    yield
    await club.bo.confirm("canasta end")
    yield


@scene
async def going_out(club):
    await club.start_at(position(_GOING_OUT, KINGS, drawn=True))
    yield
    await club.ann.slash("meld", cards="A A A")
    await club.ann.slash("discard", card="4C")
    yield
    await club.ann.slash("ask")
    yield


@scene
async def guests(club):
    await club.manager.seekers.set_seeking(club.guild.id, club.ed.id, on=True)
    await club.ann.slash("canasta new")
    await club.bo.slash("canasta join")
    asker = Asker(club.ann.id, club.guild.id, club.channel.id)
    await seating.invite(club.manager, await last_table(club), asker, [club.cy.id])
    await club.wait(DAY + 60)
    home = await club.di.slash("canasta help")
    form = await club.di.tap(labels_of(home)[0], home)
    yield [await club.ann.slash("canasta start"), await club.di.tap(labels_of(form)[0], form)]


@scene
async def match(club):
    table_id = await club.start(**{"at-once": True})
    yield
    await play(club, table_id, lambda table: table.tally.turns >= 6)
    yield [await each.slash("hand") for each in club.people[:4]]


@scene
async def waiting(club):
    await club.start_at(position("KS KH 4C 7D"))
    await club.cy.slash("say", text="Who threw that queen?")
    await club.bo.member.send_dm("Your turn, Ann")
    yield [await club.bo.slash("hand")]
    await club.wait(DAY)
    yield [await club.cy.slash("hand"), await club.mod.slash("canasta stand-in")]
    await club.wait(3 * DAY)
    yield


@scene
async def two_tables(club):
    first = str(await club.start_at(position("KS KH 4C 7D")))
    await club.start_at(position("QS QH 4C 7D", players=2))
    await club.ann.slash("draw", table=first)
    yield [await club.ann.slash("discard", card="4C", table=first), await club.ann.slash("canasta end")]
    await club.ann.slash("canasta away")
    yield [await club.ann.slash("canasta back")]


@scene
async def leaving(club):
    await club.start_at(position("KS KH 4C 7D"))
    asked = [(club.bo, "leave"), (club.bo, "end"), (club.mod, "end")]
    yield [await player.slash(f"canasta {command}") for player, command in asked]
    await club.bo.slash("canasta replace", person=club.ed.member)
    yield
    await club.cy.confirm("canasta end")
    yield


@scene
async def scores(club):
    """The first deal is played at random, so that its review has much to say."""
    table_id, rng = await club.start(2, players=2), Random(1)
    await play(club, table_id, lambda table: table.scores, lambda view: random_move(view, rng))
    yield
    for game in ("canasta", "samba"):
        await finish(club, await club.start(2, game=game, players=2, deals=1))
    yield [await club.ann.slash(f"canasta {each}") for each in ("history", "stats", "leaderboard")]


@scene
async def solo(club):
    await club.ann.slash("canasta new", where="dm", players=2, level="easy")
    table_id = await last_table(club)
    yield
    await play(club, table_id, lambda table: table.tally.turns >= 2 and awaited(table))
    yield
    await play(club, table_id, lambda table: table.scores)
    yield
    await club.ann.confirm("canasta end")
    for _ in range(3):
        reply = await go_out(club, 1, players=2, house={"deals": 1})
    yield [reply]


@scene
async def lesson(club):
    first = await club.ann.slash("canasta learn", where="dm")
    table_id = await last_table(club)
    yield [first]
    await club.bo.slash("canasta learn", game="samba")
    await club.bo.slash("draw")
    yield [await club.bo.slash("canasta learn", game="samba")]
    await finish(club, table_id)
    yield [await club.ann.tap(_words(club)("button-draw"), first)]  # an old button shows the present


@scene
async def new_club(club):
    yield [await club.organiser.slash("club setup")]
    den = club.guild.create_text_channel("den")
    yield [await club.organiser.slash("club setup", where=den), await club.ann.slash("daily")]
    await finish(club, await last_table(club))
    yield [await club.ann.slash("daily"), await club.organiser.slash("club setup")]


@scene
async def arranged_tables(club):
    await club.organiser.slash("club setup")
    await club.organiser.slash("club table", **{"player-1": club.ann.member, "player-2": club.bo.member})
    await club.ann.slash("canasta join")
    yield [await club.organiser.slash("club overview")]
    await club.bo.slash("canasta join")
    for _ in range(10):
        await club.ed.slash("canasta new")
    await club.wait(DAY)
    yield [await club.organiser.slash("club overview")]


@scene
async def season(club):
    await club.organiser.slash("club setup")
    await club.organiser.slash("league start", rounds=2, deals=1, **{"entry-days": 1})
    yield [await each.slash("league join") for each in club.people[:4]][-1:]
    first = await last_table(club) + 1
    await club.wait(DAY + HOUR)
    await finish(club, first)
    yield [await club.ann.slash("league standings"), await club.organiser.slash("club setup")]
    for kind in ("pause", "resume") * 3:  # more than a page of the log
        form = await club.organiser.open_form(_words(club)(f"fix-{kind}.label"), await put_right(club))
        await club.organiser.fill_in(form, reason="Tea")
    log = await club.organiser.tap(_words(club)("button-log"), await put_right(club))
    yield [await club.organiser.pick("Ann", await put_right(club)), log]
    yield [await club.organiser.slash("league stop"), await club.bo.slash("canasta away")]
    await club.organiser.confirm("league stop")
    await club.wait(HOUR)
    await club.organiser.slash("league start", partners="fixed")
    await club.ann.slash("league join", partner=club.bo.member)
    yield [await club.cy.slash("league standings"), await put_right(club)]


@scene
async def long_season(club):
    """With more games than the standings explain."""
    await club.organiser.slash("league start", rounds=5, **{"entry-days": 1, "round-days": 7})
    for player in club.people[:4]:
        await player.slash("league join")
        await player.slash("canasta away")
    for days in (1, 7, 7, 7):
        await club.wait(days * DAY + HOUR)
    yield [await club.ann.slash("league standings")]


@scene
async def evening(club):
    await club.organiser.slash("league start", evening=True, start="in 10 minutes", rounds=1)
    yield
    for player in club.people[:4]:
        await player.slash("league join")
    await club.wait(10 * MINUTE)
    yield [await club.organiser.slash("club setup")]
    await finish(club, await last_table(club))
    await club.wait(5 * MINUTE)
    yield


async def crowd(club):
    """With more people than a page of the draw holds. Each correction writes to them all, so it is slow."""
    await club.organiser.slash("league start", evening=True, start="in 10 minutes")
    for player in (club.ann, *(club.add(f"{number}".ljust(20, "*")) for number in range(79))):
        await player.member.slash(club.channel, "league join")
    await club.wait(10 * MINUTE)
    yield [await club.ann.slash("league standings"), await put_right(club)]


LONG_SCENES = [*SCENES, crowd]
