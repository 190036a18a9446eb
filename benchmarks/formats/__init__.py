"""Books, subtitles and corpora: their cost beside plain text, and that they get its marks."""
