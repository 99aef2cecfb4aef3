/* Put before a program with probes. Each says once that a run has reached it. */
#include <stdio.h>

static char banrye_reached[1 << 10];

static inline void banrye_probe(int probe) {
    if (banrye_reached[probe]) return;
    banrye_reached[probe] = 1;
    fprintf(stderr, "\nbanrye_reached %d\n", probe);
}
