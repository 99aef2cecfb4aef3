/* Put before a program whose arithmetic calls it. It says where a fraction or a digit is first lost. */
#include <stdio.h>

static inline int banrye_is_whole(long double value) {
    return value > -9e18L && value < 9e18L && value == (long long)value;
}

/* Gives 0 if the result is no whole number of 64 bits. */
static inline int banrye_work_out(long long a, char sign, long long b, long long *exact) {
    if (sign == '*') return !__builtin_mul_overflow(a, b, exact);
    if (sign == '/') return b != 0 && (*exact = a / b, 1);
    if (b < 0 || b > 63) return 0;
    for (*exact = 1; b > 0; b--) {
        if (__builtin_mul_overflow(*exact, a, exact)) return 0;
    }
    return 1;
}

static inline void banrye_compare(int line, long double left, char sign, long double right, long double kept, int is_cut) {
    static int has_spoken;
    long long exact;
    if (has_spoken || !banrye_is_whole(left) || !banrye_is_whole(right)) return;
    long long a = (long long)left, b = (long long)right;
    if (!banrye_work_out(a, sign, b, &exact)) return;
    if (is_cut && sign == '/' && a % b != 0) {
        has_spoken = fprintf(stderr, "\nbanrye_lost %d fraction %lld / %lld %.15g %lld\n", line, a, b, (double)a / b, exact);
    } else if (!is_cut && (exact >= 1LL << 53 || exact <= -(1LL << 53)) && banrye_is_whole(kept) && (long long)kept != exact) {
        has_spoken = fprintf(stderr, "\nbanrye_lost %d float %lld %c %lld %lld %lld\n", line, a, sign, b, exact, (long long)kept);
    }
}

/* The value keeps its type, which is a whole one if half of 1 is 0 in it. */
#define banrye_exact(line, left, sign, right, value) \
    (banrye_compare(line, left, sign, right, value, ((value) * 0 + 1) / 2 == 0), (value))
