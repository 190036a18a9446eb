"""How a failure reaches the user."""

import sys
from collections.abc import Callable


class PipelineError(Exception):
    """A failure that the user can mend. The message names the cause."""


def run(main: Callable[[], None]) -> None:
    """Run a command, and turn what the user can mend into a message and an exit status."""
    try:
        main()
    except (PipelineError, OSError) as error:
        sys.exit(f"error: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
