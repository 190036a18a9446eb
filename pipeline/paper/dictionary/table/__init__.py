"""CSV, TSV and plain lists of stressed words, with or without a header and a column of lemmas."""
