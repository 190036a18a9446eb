"""All the code that training the networks depends on. It knows a group of words only as arrays."""
