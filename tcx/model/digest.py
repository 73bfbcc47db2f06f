"""The form of the hashes in a manifest."""

import hashlib


def file_digest(content: bytes) -> str:
    return "sha256:" + hashlib.sha256(content).hexdigest()
