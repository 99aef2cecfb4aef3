"""Put before a program that holds many edits. It chooses one, counts steps, and can trace the run."""

import sys as banrye_sys

with open("banrye_choice") as banrye_file:
    banrye_fuel, banrye_edit, banrye_traces, *banrye_sites = map(int, banrye_file.read().split())
banrye_steps = 0
banrye_seen = {0}


def banrye_at(site: int) -> bool:
    global banrye_steps
    banrye_steps += 1
    if banrye_steps > banrye_fuel:
        banrye_sys.exit(3)
    if banrye_traces and (site not in banrye_seen or banrye_steps & (banrye_steps - 1) == 0):
        banrye_seen.add(site)
        banrye_sys.stderr.write(f"\nbanrye_at {site} {banrye_steps}\n")
    return site in banrye_sites
