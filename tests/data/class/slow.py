import time

from common import min_conflicts, size

if size() >= 12:
    print("thinking", flush=True)
    time.sleep(100)
min_conflicts(size())
