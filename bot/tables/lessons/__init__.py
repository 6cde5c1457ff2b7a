"""Lessons: their scripts, and what becomes of a move that leaves one."""

from bot.tables.lessons.lesson import Lesson
from bot.tables.lessons.scripts import LESSONS

__all__ = ["LESSONS", "Lesson"]
