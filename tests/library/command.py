import subprocess
import sys

COMMAND = [sys.executable, "-m", "udarenie"]


def attempt(*arguments, given=b""):
    return subprocess.run([*COMMAND, *arguments], input=given, capture_output=True)


def call(*arguments, given=b""):
    done = attempt(*arguments, given=given)
    assert done.returncode == 0, done.stderr.decode()
    return done.stdout.decode()


def refusal(*arguments, given=b""):
    done = attempt(*arguments, given=given)
    assert done.returncode == 1
    (line,) = done.stderr.decode().splitlines()
    return line
