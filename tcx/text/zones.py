"""Read the zone that follows a time: an offset, an abbreviation or an IANA name."""

import re
from datetime import datetime, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

_NAMES_BY_HOURS = {
    -10: "hst",
    -9: "akst",
    -8: "pst akdt",
    -7: "mst pdt",
    -6: "cst mdt",
    -5: "est cdt cot pet",
    -4: "edt ast clt vet bot",
    -3.5: "nst",
    -3: "adt brt art uyt clst",
    -2.5: "ndt",
    -2: "brst",
    0: "z ut utc gmt wet",
    1: "cet met mez bst wat west",
    2: "cest mest mesz eet sast cat",
    3: "eest msk мск eat trt idt",
    3.5: "irst",
    4: "gst msd",
    5: "pkt uzt",
    5.5: "ist",
    5.75: "npt",
    6.5: "mmt",
    7: "ict wib",
    8: "hkt sgt myt pht awst wita",
    9: "jst kst wit",
    9.5: "acst",
    10: "aest",
    10.5: "acdt",
    11: "aedt",
    12: "nzst",
    13: "nzdt",
}
_HOURS = {name: hours for hours, names in _NAMES_BY_HOURS.items() for name in names.split()}
_HOURS_IN_LANGUAGE = {("cst", "zh"): 8, ("ist", "he"): 2, ("ast", "ar"): 3, ("pst", "tl"): 8}
_REGIONS = {
    "et": "America/New_York",
    "ct": "America/Chicago",
    "mt": "America/Denver",
    "pt": "America/Los_Angeles",
}
_OFFSET = re.compile(r"[ (]*(?:gmt|utc?|z)? ?([+-]) ?(\d\d?)(?::?(\d\d))?(?::00)?(?![\d:])")
_NAME = re.compile(r"[ (\[]*([a-z]+/[a-z_/]+|[^\W\d]{1,4}\b)")


def read_zone(
    text: str, local: datetime, home: tzinfo | None, language: str | None
) -> tzinfo | None:
    """The zone that lower-case `text` begins with. `home` and `language` settle CST and IST."""
    if offset := _OFFSET.match(text):
        distance = timedelta(hours=int(offset[2]), minutes=int(offset[3] or 0))
        if distance <= timedelta(hours=14):
            return timezone(-distance if offset[1] == "-" else distance)
    named = _NAME.match(text)
    if not named:
        return None
    name = named[1]
    if home and (home.tzname(local) or "").lower() == name:
        return home
    if "/" in name or name in _REGIONS:
        try:
            return ZoneInfo(_REGIONS.get(name) or name.title())
        except (KeyError, ValueError, OSError):
            return None
    hours = _HOURS_IN_LANGUAGE.get((name, (language or "")[:2].lower()), _HOURS.get(name))
    return None if hours is None else timezone(timedelta(hours=hours))
