"""Time zones that are given as a code: `CET` or `GMT+1`."""

import re

# Real places, so that daylight saving is right. The first is taken, and the others are suggested.
_PLACES = {
    "cet cest met mez mesz centraleuropean centraleuropeisk": "Europe/Berlin Europe/Paris Europe/Stockholm",
    "svensk swedish": "Europe/Stockholm",
    "gmt greenwichmean": "Europe/London UTC",
    "bst british": "Europe/London",
    "wet west westerneuropean": "Europe/Lisbon",
    "eet eest easterneuropean": "Europe/Athens Europe/Helsinki Africa/Cairo",
    "msk": "Europe/Moscow",
    "trt": "Europe/Istanbul",
    "et est edt eastern useastern": "America/New_York",
    "ct cdt central uscentral": "America/Chicago",
    "cst": "America/Chicago America/Mexico_City Asia/Shanghai",
    "mt mst mdt mountain usmountain": "America/Denver America/Phoenix",
    "pt pst pdt pacific uspacific": "America/Los_Angeles",
    "akst akdt": "America/Anchorage",
    "hst": "Pacific/Honolulu",
    "ast adt atlantic": "America/Halifax America/Puerto_Rico Asia/Riyadh",
    "nst ndt": "America/St_Johns",
    "brt": "America/Sao_Paulo",
    "art": "America/Argentina/Buenos_Aires",
    "clt clst": "America/Santiago",
    "cot": "America/Bogota",
    "pet": "America/Lima",
    "wat": "Africa/Lagos",
    "cat": "Africa/Maputo",
    "eat": "Africa/Nairobi",
    "sast": "Africa/Johannesburg",
    "idt": "Asia/Jerusalem",
    "irst": "Asia/Tehran",
    "gst gulf": "Asia/Dubai",
    "pkt": "Asia/Karachi",
    "ist": "Asia/Kolkata Europe/Dublin Asia/Jerusalem",
    "npt": "Asia/Kathmandu",
    "ict": "Asia/Bangkok",
    "wib": "Asia/Jakarta",
    "wita": "Asia/Makassar",
    "wit": "Asia/Jayapura",
    "sgt": "Asia/Singapore",
    "myt": "Asia/Kuala_Lumpur",
    "hkt": "Asia/Hong_Kong",
    "pht": "Asia/Manila",
    "jst": "Asia/Tokyo",
    "kst": "Asia/Seoul",
    "awst": "Australia/Perth",
    "acst acdt": "Australia/Adelaide Australia/Darwin",
    "aet aest aedt": "Australia/Sydney Australia/Brisbane",
    "nzt nzst nzdt": "Pacific/Auckland",
    "utc z zulu": "UTC",
}
ABBREVIATIONS = {code: zones.split() for codes, zones in _PLACES.items() for code in codes.split()}

# IANA has fixed zones for whole hours only.
_PART_HOURS = {
    "-9:30": "Pacific/Marquesas",
    "-3:30": "America/St_Johns",
    "-2:30": "America/St_Johns",
    "+3:30": "Asia/Tehran",
    "+4:30": "Asia/Kabul",
    "+5:30": "Asia/Kolkata",
    "+5:45": "Asia/Kathmandu",
    "+6:30": "Asia/Yangon",
    "+8:45": "Australia/Eucla",
    "+9:30": "Australia/Darwin",
    "+10:30": "Australia/Adelaide",
    "+12:45": "Pacific/Chatham",
    "+13:45": "Pacific/Chatham",
}
_OFFSET = re.compile(r"\(?(?:utc|gmt)?([-+])([0-9]{1,2}?)(?:[:.,]?([0-9]{2})|[.,](5))?h?\)?")
_SIGNS = str.maketrans("−–—‑±", "----+")
_FRACTIONS = {"5": "30", "50": "30", "75": "45"}
_FLIPPED = str.maketrans("+-", "-+")  # Etc/GMT-1 is an hour ahead of Greenwich


def offset_minutes(text: str) -> int | None:
    """How far `GMT+1`, `UTC-05:00` or `+5:30` is ahead of Greenwich."""
    if not (match := _OFFSET.fullmatch("".join(text.casefold().translate(_SIGNS).split()))):
        return None
    sign, hours, minutes = match[1], int(match[2]), match[3] or match[4] or "00"
    minutes = _FRACTIONS.get(minutes, minutes)
    if hours > (14 if sign == "+" else 12) or minutes not in ("00", "30", "45"):
        return None
    return int(f"{sign}{hours * 60 + int(minutes)}")


def read_offset(text: str) -> str | None:
    """The zone that has this offset."""
    if (offset := offset_minutes(text)) is None:
        return None
    sign, (hours, minutes) = "-" if offset < 0 else "+", divmod(abs(offset), 60)
    if minutes:
        return _PART_HOURS.get(f"{sign}{hours}:{minutes}")
    return f"Etc/GMT{sign.translate(_FLIPPED)}{hours}" if hours else "UTC"


def offset_name(zone: str) -> str | None:
    """`UTC+1` for `Etc/GMT-1`, and None for a place."""
    match = re.fullmatch(r"Etc/GMT([-+][0-9]+)", zone)
    return f"UTC{match[1].translate(_FLIPPED)}" if match else None
