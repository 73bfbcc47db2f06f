import pytest

from tcx.errors import InputError
from tcx.inputs.files import read_text


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("# 반도체와 해운 소식을 모읍니다\ndomains: 반도체\n", "cp949"),
        ("## AI\n1. **반도체 news** [Source: CH-1 / Outlet]\n", "cp949"),
        ("# 关注半导体和航运的新闻\ndomains: 半导体\n", "gb18030"),
        ("# Новости о полупроводниках\ndomains: космос\n", "cp1251"),
        ("name: Énergie et société\n", "cp1252"),
    ],
)
def test_a_file_in_a_windows_code_page_is_read(tmp_path, text, encoding):
    (tmp_path / "file").write_bytes(text.encode(encoding))
    assert read_text(tmp_path / "file") == text


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-32"])
def test_an_encoding_that_is_not_detected_is_refused(tmp_path, encoding):
    (tmp_path / "file").write_bytes("domains: AI\n".encode(encoding))
    with pytest.raises(InputError, match="save it as UTF-8"):
        read_text(tmp_path / "file")
