"""Put before a program with probes. Each says once that a run has reached it."""

import sys as banrye_sys

banrye_reached = [False] * (1 << 10)


def banrye_probe(probe: int) -> None:
    banrye_reached[probe] = True
    banrye_sys.stderr.write(f"\nbanrye_reached {probe}\n")
