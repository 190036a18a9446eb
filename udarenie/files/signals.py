"""The signals that ask a process to end."""

import signal


def ending_signals() -> list[signal.Signals]:
    """SIGTERM and SIGHUP, if the system has them and they are not ignored, as nohup ignores the second."""
    known = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    return [number for number in known if signal.getsignal(number) != signal.SIG_IGN]
