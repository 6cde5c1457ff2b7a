"""Finding, saving and deleting sheets. A table copies its rules, so none of this changes a game."""

from dataclasses import replace
from itertools import chain, count

from bot.club.letters import Letter
from bot.club.sheets import (
    CLUBS_DEFAULT,
    MAX_SHEET_NAME,
    MOST_SHEETS,
    READY_MADE,
    Sheet,
    sheet_name,
    without_length,
)
from bot.engine.errors import Refusal
from bot.engine.rules import House
from bot.engine.rules.variants import rules_for
from bot.manager.club.contests import commit
from bot.manager.club.organising import as_organiser, defaults_for, organises
from bot.manager.store import GameManager
from bot.manager.table_lookup import Asker
from bot.storage.clubs import saving_club
from bot.storage.sheets import saving_sheet


async def available(manager: GameManager, asker: Asker) -> list[Sheet]:
    """The ready-made ones, this server's, and the asker's own. In a DM, those of a club that they play in."""
    guild_id = asker.guild_id
    if guild_id is None:
        guild_id = next((club.guild_id for club in await manager.clubs.of_person(asker.user_id)), None)
    return [*READY_MADE, *await manager.sheets.of(asker.user_id, guild_id)]


async def find(manager: GameManager, asker: Asker, key: str) -> Sheet:
    if key == CLUBS_DEFAULT:
        club = await defaults_for(manager, asker)
        saved = (each for each in await available(manager, asker) if each.key == club.sheet_key)
        return next((each for each in saved if each.house == club.house), club.default_sheet)
    if sheet := next((each for each in await available(manager, asker) if each.key == key), None):
        return sheet
    raise Refusal("sheet-gone")


async def may_change(manager: GameManager, asker: Asker, sheet: Sheet) -> bool:
    if sheet.guild_id:
        return organises(await manager.clubs.get(sheet.guild_id), asker)
    return sheet.user_id == asker.user_id


async def change_rules(
    manager: GameManager,
    asker: Asker,
    sheet: Sheet,
    house: House,
    players: int,
    name_of_copy: str,
    *,
    as_copy: bool = False,
) -> Sheet:
    """Change a sheet that is the asker's to change. Of any other they get a copy of their own."""
    rules_for(sheet.game, players, house)
    async with manager.sheets_lock:
        if await may_change(manager, asker, sheet) and not as_copy:
            return await _store(manager, replace(sheet, house=house))
        taken = {each.name.casefold() for each in await available(manager, asker)}
        stem = name_of_copy[: MAX_SHEET_NAME - 2].strip()
        names = chain([stem], (f"{stem} {number}" for number in count(2)))
        name = next(each for each in names if each.casefold() not in taken)
        return await _add(manager, Sheet("", sheet.game, name, house, user_id=asker.user_id))


async def save_as(
    manager: GameManager, asker: Asker, sheet: Sheet, typed: str, *, for_club: bool, as_copy: bool = False
) -> Sheet:
    """Give a sheet a name that no other has. One that is the asker's to change is renamed, unless `as_copy`.

    Their own sheet becomes the club's, if it is saved for the club under the name that it has.
    """
    name, is_theirs = sheet_name(typed), await may_change(manager, asker, sheet) and not as_copy
    named = replace(sheet, name=name, user_id=asker.user_id, guild_id=None)
    if for_club or (is_theirs and sheet.guild_id):
        named = replace(named, user_id=None, guild_id=(await as_organiser(manager, asker)).guild_id)
    changes_hands = named.guild_id != sheet.guild_id
    is_same = is_theirs and (not changes_hands or name.casefold() == sheet.name.casefold())
    async with manager.sheets_lock:
        for other in await available(manager, asker):
            if other.name.lstrip("@").casefold() == name.casefold() and not (
                is_same and other.key == sheet.key
            ):
                if (
                    other.key != sheet.key
                    and not is_same
                    and replace(other, key=named.key, name=name) == _without_length(named)
                ):
                    return other  # sent twice
                raise Refusal("sheet-name-taken", text=name)
        if is_same and changes_hands:
            await _require_room(manager, named)
        return await (_store if is_same else _add)(manager, named)


async def delete(manager: GameManager, asker: Asker, sheet: Sheet) -> None:
    """A club whose default it is keeps those rules."""
    if not await may_change(manager, asker, sheet):
        raise Refusal("sheet-not-yours")
    await manager.sheets.delete(sheet)


async def _add(manager: GameManager, sheet: Sheet) -> Sheet:
    await _require_room(manager, sheet)
    return await _store(manager, await manager.sheets.numbered(_without_length(sheet)))


def _without_length(sheet: Sheet) -> Sheet:
    return replace(sheet, house=without_length(sheet.house))


async def _require_room(manager: GameManager, sheet: Sheet) -> None:
    if len(await manager.sheets.of(sheet.user_id, sheet.guild_id)) >= MOST_SHEETS:
        raise Refusal("too-many-sheets", most=MOST_SHEETS)


async def _store(manager: GameManager, sheet: Sheet) -> Sheet:
    """A club that starts from this sheet follows it."""
    if sheet.guild_id is None:
        await manager.database.write(saving_sheet(sheet))
        return sheet
    async with manager.club_locks[sheet.guild_id, "club"]:
        club = await manager.clubs.get(sheet.guild_id)
        if club.sheet_key == sheet.key:
            statements = saving_sheet(sheet), saving_club(club.with_sheet(sheet))
            await commit(manager, club.guild_id, statements, [Letter("home", manager.now())])
        else:
            await manager.database.write(saving_sheet(sheet))
    return sheet
