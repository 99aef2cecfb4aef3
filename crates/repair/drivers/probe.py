"""Put before a program with probes. They say which lines a run reaches, its time, and its variables."""

import sys as banrye_sys
import typing as banrye_typing
from time import perf_counter as banrye_clock

banrye_reached = [False] * (1 << 10)
banrye_ticked = {0}
banrye_line, banrye_since, banrye_arrivals = 0, banrye_clock(), 0
banrye_repr, banrye_type = repr, type


def banrye_probe(probe: int) -> None:
    banrye_reached[probe] = True
    banrye_sys.stderr.write(f"\nbanrye_reached {probe}\n")


def banrye_tick(line: int) -> None:
    global banrye_line, banrye_since
    spent = banrye_clock() - banrye_since
    if spent >= 0.005 or line not in banrye_ticked:
        banrye_ticked.add(line)
        banrye_sys.stderr.write(f"\nbanrye_spent {banrye_line} {spent * 1000:.0f} {line}\n")
        banrye_since += spent
    banrye_line = line


def banrye_arrive() -> None:
    global banrye_arrivals
    banrye_arrivals += 1
    if banrye_arrivals <= 10000:
        banrye_sys.stderr.write(f"\nbanrye_arrived {banrye_arrivals}\n")


def banrye_show(name: str, value: "banrye_typing.Callable[[], object]") -> None:
    if banrye_arrivals > 10000:
        return
    try:
        held = value()
        text = banrye_repr(held[:40] if banrye_type(held) is banrye_type([]) else held)  # type: ignore[index]
    except (NameError, ValueError):
        return
    if not text.startswith("<"):
        banrye_sys.stderr.write(f"banrye_holds {name} {text[:80]}\n")
