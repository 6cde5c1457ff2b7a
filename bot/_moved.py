"""Where each released module and name lives now. An old path gives the same object, when first asked for."""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType

# A module to its present path; or `module:name` to the module that now has that name.
MOVED = {
    "bot.computer.normal.counting": "bot.computer.counting",
    "bot.computer.normal.danger": "bot.computer.danger",
    "bot.cli.refusing": "bot.cli.database_errors",
    "bot.engine.notation.choosing": "bot.engine.notation.match_cards",
    "bot.engine.notation.placing": "bot.engine.notation.match_melds",
    "bot.engine.notation.tidying": "bot.engine.notation.normalise",
    "bot.manager.finding": "bot.manager.table_lookup",
    "bot.manager.forgetting": "bot.manager.people",
    "bot.render.board_text": "bot.render.table.board_text",
    "bot.render.channel": "bot.render.table.channel",
    "bot.render.completion": "bot.render.turn.completion",
    "bot.render.controls": "bot.render.turn.controls",
    "bot.render.hand_text": "bot.render.turn.hand_text",
    "bot.render.offer_text": "bot.render.turn.offer_text",
    "bot.render.panel": "bot.render.turn.panel",
    "bot.render.recap": "bot.render.table.recap",
    "bot.render.record_text": "bot.render.table.record_text",
    "bot.render.rules_text": "bot.render.table.rules_text",
    "bot.render.score": "bot.render.table.score",
    "bot.render.teaching": "bot.render.turn.teaching",
    "bot.render.timing_text": "bot.render.table.timing_text",
    "bot.tables.commands": "bot.tables.turn.commands",
    "bot.tables.draft": "bot.tables.turn.draft",
    "bot.tables.happenings": "bot.tables.events",
    "bot.tables.moving": "bot.tables.turn.play",
    "bot.tables.offers": "bot.tables.turn.offers",
    "bot.tables.pace": "bot.tables.timing.pace",
    "bot.tables.picking": "bot.tables.turn.picking",
    "bot.tables.quiet": "bot.tables.timing.quiet_hours",
    "bot.tables.timers": "bot.tables.timing.timers",
    "bot.tables.warnings": "bot.tables.turn.warnings",
    "cogs.absence_commands": "cogs.commands.absence",
    "cogs.base": "cogs.commands.base",
    "cogs.buttons": "cogs.interactions.buttons",
    "cogs.delivery": "cogs.sending.courier",
    "cogs.forms": "cogs.sending.fallbacks",
    "cogs.move_commands": "cogs.commands.moves",
    "cogs.personal_commands": "cogs.commands.personal",
    "cogs.playing": "cogs.interactions.turn_actions",
    "cogs.post": "cogs.sending.sender",
    "cogs.reception": "cogs.interactions.admission",
    "cogs.record_commands": "cogs.commands.records",
    "cogs.retries": "cogs.sending.retries",
    "cogs.seating": "cogs.interactions.table_actions",
    "cogs.table_commands": "cogs.commands.tables",
    "cogs.throttle": "cogs.interactions.admission",
    "cogs.to_channel": "cogs.sending.to_channel",
    "cogs.to_person": "cogs.sending.to_person",
    "cogs.visit": "cogs.interactions.context",
    "bot.engine.rules:GAMES": "bot.engine.variants",
    "bot.engine.rules:house_of": "bot.engine.variants",
    "bot.engine.rules:rules_for": "bot.engine.variants",
    "bot.engine.melds:MIXED_BONUS": "bot._retired",
    "bot.engine.melds:NATURAL_BONUS": "bot._retired",
    "bot.engine.melds:SAMBA_BONUS": "bot._retired",
    "bot.engine.rules:RED_THREE_POINTS": "bot._retired",
    "bot.render.table.board_text:meld_kind": "bot._retired",
    "bot.tables.lobby:end": "bot.tables.ending",
    "bot.computer.normal.beginning:begin_turn": "bot._retired",
    "bot.computer.normal.ending:end_turn": "bot._retired",
    "bot.computer.normal.ending:answer": "bot._retired",
    "bot.computer.normal.discarding:choose_discard": "bot._retired",
    "bot.computer.normal.prospects:game_result": "bot._retired",
}
_LOST_A_NAME = {old.partition(":")[0] for old in MOVED if ":" in old}


class _Alias(Loader):
    def exec_module(self, module: ModuleType) -> None:
        # The import system hands out whatever stands in `sys.modules` once this returns.
        sys.modules[module.__name__] = import_module(MOVED[module.__name__])


class _Forwarding(SourceFileLoader):
    """Gives a module a `__getattr__` that its source, and so the type checker, knows nothing of."""

    def exec_module(self, module: ModuleType) -> None:
        def moved_name(name: str) -> object:
            if home := MOVED.get(f"{module.__name__}:{name}"):
                return getattr(import_module(home), name)
            raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")

        vars(module)["__getattr__"] = moved_name
        super().exec_module(module)


class _Finder(MetaPathFinder):
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name in MOVED:
            return ModuleSpec(name, _Alias())
        if name in _LOST_A_NAME and (spec := PathFinder.find_spec(name, path)) and spec.origin:
            spec.loader = _Forwarding(name, spec.origin)
            return spec
        return None


def install() -> None:
    sys.meta_path.insert(0, _Finder())
