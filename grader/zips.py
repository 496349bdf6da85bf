"""Writing a zip."""

import io
import zipfile
from collections.abc import Mapping
from pathlib import Path


def to_zip(files: Mapping[str, bytes | Path]) -> bytes:
    """The same files give the same bytes: no times are kept."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in files.items():
            member = zipfile.ZipInfo(name)
            member.external_attr = 0o644 << 16
            method = zipfile.ZIP_STORED if name.endswith((".pdf", ".pyz", ".png")) else zipfile.ZIP_DEFLATED
            archive.writestr(member, content.read_bytes() if isinstance(content, Path) else content, method, 1)
    return data.getvalue()
