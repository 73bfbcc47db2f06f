"""Read and decompress a body without ever holding much more than the size cap."""

import zlib

import httpx

from tcx.net.errors import NetError

MEGABYTE = 1024 * 1024
GZIP_MAGIC = b"\x1f\x8b"
ACCEPT_ENCODING = "gzip, deflate"


async def read_body(response: httpx.Response, limit: int, host: str) -> bytes:
    declared = response.headers.get("content-length", "")
    if declared.isdecimal() and (len(declared) > 18 or int(declared) > limit):
        raise _too_large(limit, host)
    chunks, size = [], 0
    # httpx's own decoders have no cap, so this reads the stream beneath them.
    assert isinstance(response.stream, httpx.AsyncByteStream)
    async for chunk in response.stream:
        size += len(chunk)
        if size > limit:
            raise _too_large(limit, host)
        chunks.append(chunk)
    return decompress(b"".join(chunks), response.headers.get("content-encoding", ""), limit, host)


def decompress(body: bytes, encoding: str, limit: int, host: str) -> bytes:
    """Gzip is known by its first bytes: servers mislabel it, and .xml.gz files come unlabelled."""
    encoding = encoding.strip().lower()
    try:
        if encoding == "deflate" and body and not body.startswith(GZIP_MAGIC):
            has_header = body[0] & 0x0F == 8 and int.from_bytes(body[:2]) % 31 == 0
            body = _inflate(body, zlib.MAX_WBITS if has_header else -zlib.MAX_WBITS, limit, host)
        elif encoding in ("br", "zstd", "compress") and body:
            raise NetError("unreadable", f"{host} used {encoding} compression, unasked")
        for _ in range(2):  # A gzip file may be gzipped again in transit.
            if body.startswith(GZIP_MAGIC):
                body = _inflate(body, 16 + zlib.MAX_WBITS, limit, host)
    except zlib.error:
        raise NetError("unreadable", f"{host} sent damaged compressed data") from None
    return body


def _inflate(data: bytes, window_bits: int, limit: int, host: str) -> bytes:
    whole = bytearray()
    for _ in range(100):  # A gzip file may have several members.
        inflater = zlib.decompressobj(window_bits)
        whole += inflater.decompress(data, limit + 1 - len(whole))
        if len(whole) > limit:
            raise _too_large(limit, host)
        if not inflater.eof:
            raise zlib.error("cut short")
        data = inflater.unused_data
        if not data.startswith(GZIP_MAGIC):
            return bytes(whole)
    raise zlib.error("too many members")


def _too_large(limit: int, host: str) -> NetError:
    return NetError("too_large", f"the answer of {host} is over {limit / MEGABYTE:.3g} MB")
