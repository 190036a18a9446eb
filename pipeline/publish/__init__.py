"""The datasets that people read: their tables, card and checksums."""
