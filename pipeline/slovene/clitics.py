"""Words that have no accent of their own."""

_LISTS = {
    ("enclitic", "pronoun"): "me te se ga jo je mi ti si mu ji ju jih jim jima nas vas nam vam naju vaju nama vama",
    ("enclitic", "auxiliary"): "sem sva sta smo ste so bom boš bo bova bosta bomo boste bodo bi",
    ("proclitic", "preposition"): "v z s k h na za po ob od do iz pri pred nad pod med čez brez o skoz zoper spod izza",
    ("proclitic", "conjunction"): "in a pa ter ali ker da če ko ki kot ne ni niti saj ako",
    ("proclitic", "particle"): "naj le še že",
}
CLITICS = {word: kind for kind, words in _LISTS.items() for word in words.split()}
"""For each: enclitic or proclitic, and its class."""
CLOSED_CLASSES = {"pronoun", "preposition", "conjunction", "particle"}
