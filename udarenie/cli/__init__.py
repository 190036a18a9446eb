"""The `udarenie` command."""
