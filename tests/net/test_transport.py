import socket
import ssl
from datetime import UTC, datetime, timedelta

import pytest

from tests.servers import Server
from tests.sites import read, rss

x509 = pytest.importorskip("cryptography.x509", reason="a test certificate needs cryptography")


def issue(name, issuer=None):
    """A certificate and its key. Like those of many proxies, it lacks what strict rules ask for."""
    from cryptography.hazmat.primitives import hashes
    from cryptography.hazmat.primitives.asymmetric import ec

    key = ec.generate_private_key(ec.SECP256R1())
    subject = x509.Name.from_rfc4514_string(f"CN={name}")
    signer, signing_key = (issuer[0].subject, issuer[1]) if issuer else (subject, key)
    today, day = datetime.now(UTC), timedelta(days=1)
    certificate = (
        x509.CertificateBuilder(signer, subject, key.public_key(), 1, today - day, today + day)
        .add_extension(x509.SubjectAlternativeName([x509.DNSName(name)]), False)
        .add_extension(x509.BasicConstraints("." not in name, None), False)
        .sign(signing_key, hashes.SHA256())
    )
    return certificate, key


@pytest.fixture(scope="module")
def secure(tmp_path_factory):
    """A server for paper.example that omits its intermediate, and the files of its issuers."""
    from cryptography.hazmat.primitives import serialization

    root = issue("root")
    middle = issue("middle", root)
    site, key = issue("paper.example", middle)
    pem, folder = serialization.Encoding.PEM, tmp_path_factory.mktemp("tls")
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    (folder / "site").write_bytes(site.public_bytes(pem) + secret)
    for name, chain in {"root": [root], "middle": [middle], "both": [root, middle]}.items():
        (folder / name).write_bytes(b"".join(one.public_bytes(pem) for one, _ in chain))
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(folder / "site")
    with Server({"/rss": rss()}, context) as server:
        yield server, folder


def read_as(host, server, environ):
    return read(server.url("/rss", host), look_up=lambda _: ["127.0.0.1"], environ=environ)


@pytest.mark.parametrize("bundle", ["both", "middle"])
def test_a_bundle_from_the_environment_is_trusted_on_every_python(secure, bundle, monkeypatch):
    def strict(create=ssl.create_default_context, **files):
        context = create(**files)
        context.verify_flags |= ssl.VERIFY_X509_STRICT
        return context

    monkeypatch.setattr(ssl, "create_default_context", strict)
    server, folder = secure
    environ = {"SSL_CERT_FILE": str(folder / bundle)}
    assert len(read_as("paper.example", server, environ).entries) == 6


def test_a_missing_intermediate_is_named(secure):
    server, folder = secure
    failure = read_as("paper.example", server, {"SSL_CERT_FILE": str(folder / "root")}).failure
    assert "omits its intermediate certificate" in failure.message


def test_an_unknown_issuer_is_refused(secure):
    failure = read_as("paper.example", secure[0], {}).failure
    assert failure.kind == "tls"
    assert "certificate of paper.example" in failure.message


def test_the_name_is_verified_although_the_address_is_pinned(secure):
    server, folder = secure
    failure = read_as("other.example", server, {"SSL_CERT_FILE": str(folder / "both")}).failure
    assert (failure.kind, "mismatch" in failure.message) == ("tls", True)


def test_the_deadline_covers_a_handshake_that_gets_no_answer():
    with socket.create_server(("127.0.0.1", 0)) as silent:
        url = f"https://127.0.0.1:{silent.getsockname()[1]}/rss"
        assert read(url, settings={"timeout_per_channel_sec": 0.3}).failure.kind == "timeout"
