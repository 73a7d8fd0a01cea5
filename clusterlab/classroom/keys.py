"""Who may do what in a room. All of it follows from the teacher's secret, so nothing is stored.

The secret gives the key, which students' browsers hold on to, and the key gives the short code.
After a restart, only the secret can make a room with that key again.
"""

import hashlib
import hmac
import re
import secrets

LETTERS = "23456789BCDFGHJKMNPQRSTVWXZ"  # no vowels, so no words, and nothing like 0 or 1
CODE_LENGTH = 6


def new_secret() -> str:
    return secrets.token_urlsafe(16)


def key_of(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()[:20]


def code_of(key: str) -> str:
    """Slow on purpose, so that nobody finds a second secret for a code during a lesson."""
    digest = hashlib.scrypt(key.encode(), salt=b"room", n=2**13, r=8, p=1)
    number, base = int.from_bytes(digest), len(LETTERS)
    return "".join(LETTERS[number // base**place % base] for place in range(CODE_LENGTH))


def as_typed(code: str) -> str:
    return re.sub(r"[^0-9A-Z]", "", code.upper())


def seal_of(secret: str, seat: str, name: str) -> str:
    """Proves that this student was let in under this name, also once the room is locked."""
    return hmac.new(secret.encode(), f"{seat} {name}".encode(), "sha256").hexdigest()[:32]
