import socket
import ssl
from datetime import UTC, datetime, timedelta

import pytest

from tests.servers import Server
from tests.sites import read, rss

x509 = pytest.importorskip("cryptography.x509", reason="a test certificate needs cryptography")


@pytest.fixture(scope="module")
def secure(tmp_path_factory):
    """A server with a certificate of its own for paper.example, and that certificate's file."""
    from cryptography.hazmat.primitives import hashes, serialization
    from cryptography.hazmat.primitives.asymmetric import ec

    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name.from_rfc4514_string("CN=paper.example")
    today, day = datetime.now(UTC), timedelta(days=1)
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, today - day, today + day)
        .add_extension(x509.SubjectAlternativeName([x509.DNSName("paper.example")]), False)
        .sign(key, hashes.SHA256())
    )
    pem, path = serialization.Encoding.PEM, tmp_path_factory.mktemp("tls") / "site.pem"
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    path.write_bytes(certificate.public_bytes(pem) + secret)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(path)
    with Server({"/rss": rss()}, context) as server:
        yield server, str(path)


def read_as(host, server, environ):
    return read(server.url("/rss", host), look_up=lambda _: ["127.0.0.1"], environ=environ)


def test_a_bundle_from_the_environment_is_trusted(secure):
    server, bundle = secure
    assert len(read_as("paper.example", server, {"SSL_CERT_FILE": bundle}).entries) == 6


def test_an_unknown_issuer_is_refused(secure):
    failure = read_as("paper.example", secure[0], {}).failure
    assert failure.kind == "tls"
    assert "certificate of paper.example" in failure.message


def test_the_name_is_verified_although_the_address_is_pinned(secure):
    server, bundle = secure
    assert read_as("other.example", server, {"SSL_CERT_FILE": bundle}).failure.kind == "tls"


def test_the_deadline_covers_a_handshake_that_gets_no_answer():
    with socket.create_server(("127.0.0.1", 0)) as silent:
        url = f"https://127.0.0.1:{silent.getsockname()[1]}/rss"
        assert read(url, settings={"timeout_per_channel_sec": 0.3}).failure.kind == "timeout"
