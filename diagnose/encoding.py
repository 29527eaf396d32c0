"""The text encoding of a user's file."""

from charset_normalizer import from_bytes

# In order of preference. The library's own ranking is for prose, and reads a lone β in UTF-8 as two Windows letters.
_ENCODINGS = ["utf_8", "utf_32", "utf_16", "cp1252", "latin_1"]


def encoding_of(data: bytes) -> str:
    matches = from_bytes(data, cp_isolation=_ENCODINGS, threshold=100)
    best = min((name for m in matches for name in m.could_be_from_charset), key=_ENCODINGS.index, default="utf_8")
    return "utf_8_sig" if best == "utf_8" else best
