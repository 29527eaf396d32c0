"""Rules: their format, loading and checking, their text and their examples."""
