/* Calls a learner's solution() with the JSON arguments on standard input. */
#include "banrye_driver.h"

struct banrye_value {
    int number;
    int *numbers;
    int **rows;
    size_t length, columns;
};

static void *banrye_grow(void *array, size_t bytes) {
    void *grown = realloc(array, bytes);
    if (grown == NULL) abort();
    return grown;
}

static struct banrye_value banrye_read(int rank) {
    struct banrye_value value = {0, NULL, NULL, 0, 0};
    if (rank == 0) value.number = (int)banrye_number();
    while (rank > 0 && banrye_more()) {
        struct banrye_value element = banrye_read(rank - 1);
        if (rank == 1) {
            value.numbers = banrye_grow(value.numbers, (value.length + 1) * sizeof(int));
            value.numbers[value.length++] = element.number;
        } else {
            value.rows = banrye_grow(value.rows, (value.length + 1) * sizeof(int *));
            value.rows[value.length++] = element.numbers;
            value.columns = element.length;
        }
    }
    return value;
}

#define main banrye_main
#include "banrye_source.c"
#undef main

signed main(void) {
    long long banrye_answer = 0;
#include "banrye_driver.inc"
    return banrye_report(banrye_answer);
}
