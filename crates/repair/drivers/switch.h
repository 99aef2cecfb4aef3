/* Put before a program that holds many edits. It chooses one, counts steps, and can trace the run. */
#include <stdio.h>

static int banrye_edit, banrye_traces;
static long long banrye_fuel, banrye_steps;
static char banrye_seen[1 << 16], banrye_chosen[1 << 16];

/* The choice is read on first use, since that may be in a global's constructor. */
static inline int banrye_passes(int site) {
    if (banrye_steps++ == 0) {
        FILE *choice = fopen("banrye_choice", "r");
        if (!choice || fscanf(choice, "%lld %d %d", &banrye_fuel, &banrye_edit, &banrye_traces) != 3) __builtin_trap();
        for (int chosen; fscanf(choice, "%d", &chosen) == 1;) banrye_chosen[chosen] = 1;
    }
    if (banrye_steps > banrye_fuel) __builtin_trap();
    if (banrye_traces && (!banrye_seen[site] || (banrye_steps & (banrye_steps - 1)) == 0)) {
        banrye_seen[site] = 1;
        fprintf(stderr, "\nbanrye_at %d %lld\n", site, banrye_steps);
    }
    return banrye_chosen[site];
}

#ifdef _WIN32
/* There standard error is buffered when it is a file, and a crash would lose what is said here. */
__attribute__((constructor(101))) static void banrye_say_at_once(void) { setvbuf(stderr, NULL, _IONBF, 0); }
#endif
