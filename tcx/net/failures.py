"""NetError, and the mapping of the HTTP libraries' errors to it."""

import errno
import ssl
from collections.abc import Iterator
from datetime import datetime

import httpcore
import httpx

from tcx.model.entries import Failure, FailureKind

LIBRARY_ERRORS = (
    httpx.HTTPError,
    httpx.StreamError,
    httpcore.NetworkError,
    httpcore.ProtocolError,
    httpcore.TimeoutException,
    OSError,
)
_UNREACHABLE: frozenset[FailureKind] = frozenset({"dns", "connect", "tls"})
# OpenSSL's codes for a chain that ends before it reaches any root.
_ISSUER_NOT_FOUND = (2, 20, 21)
_CONNECT_REASONS = {
    errno.ECONNREFUSED: "connection refused",
    errno.ENETUNREACH: "the network is unreachable",
    errno.EHOSTUNREACH: "no route to the host",
    errno.EMFILE: "too many open files; lower collection.concurrency",
}


class NetError(Exception):
    """A failed request. The message names the host, never the URL, which may be a secret."""

    def __init__(
        self,
        kind: FailureKind,
        message: str,
        status: int | None = None,
        retry_at: datetime | None = None,
    ) -> None:
        super().__init__(kind, message, status, retry_at)
        self.failure = Failure(kind, message, retry_at)
        self.status = status

    def __str__(self) -> str:
        return self.failure.message

    @property
    def unreachable(self) -> bool:
        """Whether the server cannot be reached at all, so that no other URL on it would work."""
        return self.failure.kind in _UNREACHABLE

    @property
    def passing(self) -> bool:
        """Whether the fault is temporary, so that the same request may succeed tomorrow."""
        if self.status is not None and self.status >= 500:
            return True
        return self.failure.kind in ("timeout", "reset", "rate_limited")


def translate(error: Exception, host: str) -> NetError:
    """Return the NetError for a library's error.

    The library's own message is left out: it varies by platform and may quote headers.
    """
    causes = list(_causes(error))
    connecting = isinstance(error, httpx.ConnectError | httpcore.ConnectError)
    for cause in causes:
        if isinstance(cause, ssl.SSLCertVerificationError):
            reason = getattr(cause, "verify_message", "") or "not trusted"
            if getattr(cause, "verify_code", None) in _ISSUER_NOT_FOUND:
                reason = (
                    "its issuer is unknown. Either the site omits its intermediate certificate, "
                    "which browsers fetch by themselves, or a proxy signs for it. Add that "
                    "certificate to the file that SSL_CERT_FILE names"
                )
            return NetError("tls", f"the certificate of {host} was refused: {reason}")
    if connecting and any(isinstance(cause, ssl.SSLError) for cause in causes):
        return NetError("tls", f"the TLS handshake with {host} failed")
    if isinstance(error, httpx.ProxyError):
        return NetError("connect", f"the proxy refused to connect to {host}")
    if isinstance(error, httpx.ConnectTimeout | httpcore.ConnectTimeout):
        return NetError("connect", f"cannot connect to {host}: no reply")
    if connecting:
        codes = (cause.errno for cause in causes if isinstance(cause, OSError))
        why = next((_CONNECT_REASONS[code] for code in codes if code in _CONNECT_REASONS), "")
        return NetError("connect", f"cannot connect to {host}" + (f": {why}" if why else ""))
    if isinstance(error, httpx.TimeoutException | httpcore.TimeoutException):
        return NetError("timeout", f"{host} timed out")
    if isinstance(error, httpx.LocalProtocolError | httpcore.LocalProtocolError):
        return NetError("misconfigured", f"a header for {host} is not valid in HTTP")
    return NetError("reset", f"{host} broke off its answer")


def _causes(error: BaseException, depth: int = 0) -> Iterator[BaseException]:
    yield error
    # httpcore re-raises `from None`, but keeps the first error as an argument.
    linked = [error.__cause__ or error.__context__, *error.args, *getattr(error, "exceptions", ())]
    for cause in linked:
        if isinstance(cause, BaseException) and depth < 6:
            yield from _causes(cause, depth + 1)
