"""Great Expectations suites. Each module guards one stage's output, and yields its suites from `suites()`."""
