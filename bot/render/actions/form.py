"""The form for a new table, and the sheets that are edited in it. Each id carries the form's choices."""

from bot.render.actions import Action, Number
from bot.render.home.choices import TableChoices


class InForm(Action):
    choices: TableChoices


class ShowForm(InForm, verb="form"):
    """With these choices."""


class ShowHouseRules(InForm, verb="form-house"):
    """Its second step."""


class AskForTableName(InForm, verb="form-name"):
    """Open a form that then creates the table."""


class Create(InForm, verb="form-create"):
    """Make the table, save the club's defaults, or open the season."""


class CreateAnyway(InForm, verb="form-anyway"):
    """Though a like table waits."""


class ShowGuests(InForm, verb="form-guests"):
    """The step at which people are named."""


class PickGuests(InForm, verb="form-people"):
    """A menu of people."""


class PickPartner(InForm, verb="form-partner"):
    """Likewise."""


class AskForSheetCopy(InForm, verb="sheet-ask-copy"):
    """Open the form for `CopySheet`."""


class CopySheet(InForm, verb="sheet-copy"):
    """As the person's own, under another name."""


class AskForSheetName(InForm, verb="sheet-ask-name"):
    """Open the form for `SaveSheet`."""


class SaveSheet(InForm, verb="sheet-name"):
    """As the person's own."""


class AskForClubSheetName(InForm, verb="sheet-ask-club"):
    """Open the form for `SaveClubSheet`."""


class SaveClubSheet(InForm, verb="sheet-club"):
    """For everyone in the server."""


class AskToDeleteSheet(InForm, verb="sheet-ask-delete"):
    """The question before `DeleteSheet`."""


class DeleteSheet(InForm, verb="sheet-delete"):
    """No table that was made from it changes."""


class AskForSheetPart(Action, verb="sheet-ask"):
    """Open the form for one part of the sheet."""

    page: Number
    choices: TableChoices


class SetSheetPart(Action, verb="sheet-set"):
    """That form."""

    page: Number
    choices: TableChoices
