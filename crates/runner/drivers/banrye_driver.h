/* What the C and C++ drivers share. Every name is prefixed, as the learner's file is included too. */
#include <stdio.h>
#include <stdlib.h>

/* Reads a JSON array's "[", "," or "]", and says whether an element follows. */
static int banrye_more(void) {
    int mark = getchar();
    if (mark != '[') return mark == ',';
    mark = getchar();
    if (mark != ']') ungetc(mark, stdin);
    return mark != ']';
}

static long long banrye_number(void) {
    long long number = 0;
    if (scanf("%lld", &number) != 1) abort();
    return number;
}

static int banrye_report(long long answer) {
    FILE *file = fopen("../answer", "w");
    if (file == NULL) return 1;
    fprintf(file, "%lld\n", answer);
    return fclose(file) != 0;
}
