/* Put before a program with probes. They say which lines a run reaches, its time, and its variables. */
#include <stdio.h>
#include <sys/time.h>

static char banrye_reached[1 << 10], banrye_ticked[1 << 16];
static int banrye_line, banrye_arrivals;
static long long banrye_since;

static inline void banrye_probe(int probe) {
    if (banrye_reached[probe]) return;
    banrye_reached[probe] = 1;
    fprintf(stderr, "\nbanrye_reached %d\n", probe);
}

static inline void banrye_tick(int line) {
    struct timeval time;
    gettimeofday(&time, 0);
    long long now = time.tv_sec * 1000LL + time.tv_usec / 1000;
    if (now - banrye_since >= 5 || !banrye_ticked[line & 0xffff]) {
        banrye_ticked[line & 0xffff] = 1;
        fprintf(stderr, "\nbanrye_spent %d %lld %d\n", banrye_line, banrye_since ? now - banrye_since : 0, line);
        banrye_since = now;
    }
    banrye_line = line;
}

static inline int banrye_arrive(void) {
    if (banrye_arrivals <= 10000 && ++banrye_arrivals <= 10000) fprintf(stderr, "\nbanrye_arrived %d\n", banrye_arrivals);
    return 0;
}

static inline int banrye_whole(const char *name, long long value) {
    if (banrye_arrivals <= 10000) fprintf(stderr, "banrye_holds %s %lld\n", name, value);
    return 0;
}

static inline int banrye_real(const char *name, double value) {
    if (banrye_arrivals <= 10000) fprintf(stderr, "banrye_holds %s %.15g\n", name, value);
    return 0;
}

static inline int banrye_other(const char *name, ...) { return !name; }

/* Only plain numbers are shown. */
#ifdef __cplusplus
template <class Other> int banrye_show(const char *, const Other &) { return 0; }
inline int banrye_show(const char *name, int value) { return banrye_whole(name, value); }
inline int banrye_show(const char *name, long value) { return banrye_whole(name, value); }
inline int banrye_show(const char *name, long long value) { return banrye_whole(name, value); }
inline int banrye_show(const char *name, double value) { return banrye_real(name, value); }
#else
#define banrye_show(name, value) \
    _Generic((value), int: banrye_whole, long: banrye_whole, long long: banrye_whole, double: banrye_real, default: banrye_other)(name, value)
#endif

#ifdef _WIN32
/* There standard error is buffered when it is a file, and a crash would lose what is said here. */
__attribute__((constructor(101))) static void banrye_say_at_once(void) { setvbuf(stderr, NULL, _IONBF, 0); }
#endif
