import re
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest
from babel import Locale
from fluent.syntax import ast as ftl
from fluent.syntax import parse
from fluent.syntax.visitor import Visitor

import bot
import cogs
from bot.engine.errors import Illegal
from bot.engine.notation.normalise import normalise
from bot.engine.notation.syntax import outline_move, outline_parts
from bot.engine.notation.words import VERBS
from bot.engine.rules.variants import VARIANTS
from bot.render.catalogue import DEFAULT_LANGUAGE, LANGUAGES, LOCALES, translate
from bot.render.words import Words

DIALECTS = tuple(
    {f"{rules.dialect}-" for variant in VARIANTS.values() for rules in variant.tables if rules.dialect}
)
TRANSLATIONS = [language for language in LANGUAGES if language != DEFAULT_LANGUAGE]


@cache
def entries(language):
    paths = sorted((LOCALES / language).glob("*.ftl"))
    return [entry for path in paths for entry in parse(path.read_text(encoding="utf-8")).body]


@cache
def patterns(language):
    """Every message's value by its id, and every attribute by `id.attribute`."""
    found = {}
    for entry in entries(language):
        if isinstance(entry, ftl.Message):
            found |= {entry.id.name: entry.value} if entry.value else {}
            found |= {f"{entry.id.name}.{each.id.name}": each.value for each in entry.attributes}
    return found


class Contents(Visitor):
    """The fields and the text of one message, with those of the messages that it refers to."""

    def __init__(self, language, message_id):
        self.patterns, self.fields, self.text = patterns(language), set(), ""
        self.visit(self.patterns[message_id])

    def visit_VariableReference(self, node):
        self.fields.add(node.id.name)
        self.text += "$"

    def visit_TextElement(self, node):
        self.text += node.value

    def visit_MessageReference(self, node):
        self.visit(self.patterns[".".join(part.name for part in (node.id, node.attribute) if part)])


def code_spans(language, message_ids):
    return [span for each in message_ids for span in re.findall("`([^`]+)`", Contents(language, each).text)]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_catalogue_parses_and_defines_nothing_twice(language):
    assert [entry.content for entry in entries(language) if isinstance(entry, ftl.Junk)] == []
    names = [entry.id.name for entry in entries(language) if isinstance(entry, ftl.Message)]
    assert {name for name in names if names.count(name) > 1} == set()


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_a_translation_has_every_message_with_the_same_fields(language):
    def fields(language):
        return {
            each: Contents(language, each).fields
            for each in patterns(language)
            if not each.startswith(DIALECTS)
        }

    assert fields(language) == fields(DEFAULT_LANGUAGE)
    assert fields(language)["board-pile"] == {"count", "top"}


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_dialects_message_replaces_one_and_needs_no_other_fields(language):
    own = [each for each in patterns(language) if each.startswith(DIALECTS)]
    assert len(own) > 5
    for each in own:
        assert Contents(language, each).fields <= Contents(language, each.partition("-")[2]).fields, each


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_message_can_be_said_with_its_markup_closed(language):
    for message_id in patterns(language):
        for value in (0, 1, 2):
            fields = dict.fromkeys(Contents(language, message_id).fields, value)
            text = translate(language, message_id, **fields)
            assert text.count("`") % 2 == text.count("**") % 2 == 0, message_id


@pytest.mark.parametrize("language", LANGUAGES)
def test_messages_name_commands_in_their_own_language(language):
    commands = [each for each in patterns(language) if re.fullmatch(r"command-[^.]+", each)]
    spans = [span for span in code_spans(language, patterns(language)) if span.startswith("/")]
    named = {word for span in spans for word in span[1:].split()[:2]}
    assert len(named) > 10
    assert named <= {translate(language, each) for each in commands}


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_cards_and_moves_given_as_examples_can_be_read(language):
    refusals = ["text-too-long", "unreadable-cards", "unreadable-move", "no-cards", "mixed-ranks"]
    examples = code_spans(language, ["help-cards", *(f"refused-{code}" for code in refusals)])
    assert len(examples) > 20
    for example in examples:
        if example.split()[0] in VERBS:
            assert outline_move(example)
        else:
            assert outline_parts(normalise(example))


@pytest.mark.parametrize(("rank", "said"), [(14, "ett ess"), (13, "en kung")])
def test_swedish_ranks_have_their_gender(rank, said):
    refusal = Illegal("rank-not-held", rank=rank, held=1)
    assert Words("sv").refusal(refusal) == f"Du har bara {said} på handen."


def test_babel_keeps_its_data_for_others_in_the_process():
    assert translate("sv", "language-name") == "Svenska"
    assert Locale("sv").territories["SE"] == "Sverige"


def test_a_language_is_added_by_copying_the_english_folder(tmp_path):
    for package in (bot, cogs):
        shutil.copytree(Path(package.__file__).parent, tmp_path / package.__name__)
    locales = tmp_path / "bot" / "render" / "locales"
    settings = shutil.copytree(locales / "en", locales / "de") / "home.ftl"
    settings.write_text(settings.read_text(encoding="utf-8").replace("English", "Deutsch"), encoding="utf-8")
    code = "from cogs.client import CanastaCommands as c; print(c.settings.get_parameter('language').choices)"
    assert "Deutsch" in subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, text=True)
