"""The dictionary site that the paper scraped. Fetching, storing and parsing know nothing of each other."""
