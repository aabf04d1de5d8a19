"""`python stopwatch.py RESULT PROGRAM...` writes what the program and its children used.

A child's peak memory starts from its parent's, so the parent has to be as small as this.
"""

import os
import signal
import sys
import time

if __name__ == "__main__":
    result, *command = sys.argv[1:]
    start = time.perf_counter()
    child = os.posix_spawn(command[0], command, os.environ)
    signal.signal(signal.SIGTERM, lambda *_: os.kill(child, signal.SIGTERM))
    _, status, usage = os.wait4(child, 0)
    used = usage.ru_utime + usage.ru_stime, time.perf_counter() - start, usage.ru_maxrss / 1024
    with open(result, "w") as file:  # noqa: PTH123
        print(*used, file=file)
    sys.exit(os.waitstatus_to_exitcode(status))
