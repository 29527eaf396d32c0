"""The text encoding of a user's file."""

from charset_normalizer import from_bytes


def encoding_of(data: bytes) -> str:
    match = from_bytes(data, cp_isolation=["utf_8", "utf_16", "utf_32", "cp1252", "latin_1"], threshold=100).best()
    return "utf_8_sig" if match is None or match.encoding == "utf_8" else match.encoding
