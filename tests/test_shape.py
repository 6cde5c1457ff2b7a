"""Rules about the code's own shape, which keep whole kinds of fault from being written."""

import dataclasses
import pkgutil
from importlib import import_module

import pytest

MOST_FIELDS = 20


def classes_in(package):
    modules = pkgutil.walk_packages(import_module(package).__path__, f"{package}.")
    for module in (import_module(each.name) for each in modules):
        yield from (
            each for each in vars(module).values() if getattr(each, "__module__", "") == module.__name__
        )


@pytest.mark.parametrize("package", ["bot.tables", "bot.club"])
def test_a_record_has_few_enough_fields_to_hold_in_mind(package):
    records = [each for each in classes_in(package) if dataclasses.is_dataclass(each)]
    assert len(records) > 5
    assert [each.__name__ for each in records if len(dataclasses.fields(each)) > MOST_FIELDS] == []
