"""simcord's preview, made to serve several people and channels from one address.

It has no public way to do so. This is all that the demo uses of its insides, and why its release is pinned.
"""

import json
import math
from pathlib import Path
from typing import Any
from zlib import crc32

import simcord
from simcord import preview
from simcord.components import walk_components
from simcord.preview._commands import _authorized_catalog
from simcord.preview._pages import _Page

FILES = Path(preview.__file__).with_name("static")
_RELATIVE_TIME = '"style": "R"'


class Window(preview.Preview):
    """One person's view of one channel. Each frame that shows it has a page, known by its `page_id`."""

    _PAGE_LEASE_SECONDS = math.inf  # a tab may sleep for any time

    def __init__(
        self, env: simcord.Env, channel: simcord.ChannelHandle, member: simcord.MemberActor, locale: str
    ) -> None:
        viewer = member if channel.guild else member.user
        super().__init__(
            env,
            channel,
            (viewer,),
            layout="channel",
            display="responsive",
            width=960,
            height=720,
            locale=locale,
            timezone="UTC",
            presentation_time=None,
            assets=None,
            port=0,
        )
        # As entering it would, but with no server of its own.
        self._python = _Page(self, "python", viewer, channel.id)
        self._active = True
        self.person = member.user.name
        self._published: dict[str, tuple[int, float]] = {}

    def open_page(self) -> dict[str, Any]:
        """A frame that is replaced while it loads never closes its page, so the stalest makes room."""
        if len(self._pages) >= self._MAX_PAGES:
            self.close_page(min(self._pages.values(), key=lambda page: page.last_activity).id)
        page = self._open_page()
        page.target_id = None  # or it would open at the top of the bot's last message
        return self.state(page.id)

    def close_page(self, page_id: str) -> None:
        self._close_page(page_id)
        self._published.pop(page_id, None)

    def state(self, page_id: str) -> dict[str, Any]:
        """What the page shows. It is made anew if anything has happened, or the minute has changed."""
        page = self._get_page(page_id)
        minute = self.env.now().timestamp() // 60
        version = len(self.env.backend.transcript), minute
        if self._published.get(page_id) != version:
            self._published[page_id] = version
            self._advance_presentation_time()
            self._publish(page, reason="refresh")
        state = self._page_payload(page)
        for message in state["messages"].values():
            _keep_fresh(message, minute)
        return state

    def commands(self, page_id: str) -> dict[str, Any]:
        return _authorized_catalog(self, self._get_page(page_id))

    async def act(self, page_id: str, action: dict[str, Any]) -> dict[str, Any]:
        """simcord would drop a tap that crossed a new message. The bot knows a stale one by itself."""
        action["published_revision"] = self._get_page(page_id).revision
        if action.get("kind") == "select":
            action["control_key"] = str(action.get("control_key")).partition("~")[0]
        return await self._action(page_id, action)

    def file(self, page_id: str, file_id: str) -> tuple[str, bytes]:
        """Its type and its bytes, as the bot sent them. simcord would start a process to check each."""
        _, record, body = self._authorized_asset(page_id, file_id)
        return record.contentType, body


def _keep_fresh(message: dict[str, Any], minute: float) -> None:
    """simcord's page words "in 2 hours" only once, and shows a menu's old choice until its key changes."""
    text = json.dumps(message)
    for component in walk_components(message["components"]):
        if "options" in component:
            component["control_key"] += f"~{crc32(text.encode())}"
    if _RELATIVE_TIME in text:
        message["minute"] = minute
