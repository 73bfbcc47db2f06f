"""The installed fonts that a chart's text needs."""

from functools import cache

from matplotlib import font_manager

from tcx.text.words import has_cjk

_OWN = "DejaVu Sans"
_CJK = (
    "Noto Sans CJK SC",
    "Noto Sans CJK JP",
    "Source Han Sans SC",
    "PingFang SC",
    "Hiragino Sans",
    "Apple SD Gothic Neo",
    "Microsoft YaHei",
    "Malgun Gothic",
    "Yu Gothic",
    "WenQuanYi Zen Hei",
)


def families_for(text: str) -> list[str]:
    return [_OWN, *_installed_cjk()] if has_cjk(text) else [_OWN]


@cache
def _installed_cjk() -> list[str]:
    installed = {font.name for font in font_manager.fontManager.ttflist}
    return [name for name in _CJK if name in installed]
