import weakref

from bot.render.message import File, Message
from cogs.layout import uploads


async def test_a_sent_file_is_freed_at_once():
    (file,) = await uploads(Message(file=File("game.txt", b"cards")))
    buffer = weakref.ref(file.fp)
    file.close()
    file.close()
    assert file.fp.read() == b"cards"
    del file
    assert buffer() is None
