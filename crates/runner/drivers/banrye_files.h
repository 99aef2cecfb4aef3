/* C and C++ carry on in silence when a file does not open. A file's name that the learner wrote is
 * passed through this function, so that the run shows which line failed. */
#include <stdio.h>

static inline const char *banrye_file(const char *path, int line) {
    FILE *file = fopen(path, "r");
    if (file != NULL) fclose(file);
    else fprintf(stderr, "banrye_missing:%d: %s\n", line, path);
    fflush(stderr);
    return path;
}
