/** Put after a program whose arithmetic calls it. A result that does not fit its type ends the run. */
final class BanryeExact {
    private BanryeExact() {}

    static int add(int a, int b) { return fit((long) a + b); }
    static int subtract(int a, int b) { return fit((long) a - b); }
    static int multiply(int a, int b) { return fit((long) a * b); }

    static long add(long a, long b) { return fit(Math::addExact, a, b); }
    static long subtract(long a, long b) { return fit(Math::subtractExact, a, b); }
    static long multiply(long a, long b) { return fit(Math::multiplyExact, a, b); }

    static float add(float a, float b) { return a + b; }
    static float subtract(float a, float b) { return a - b; }
    static float multiply(float a, float b) { return a * b; }

    static double add(double a, double b) { return a + b; }
    static double subtract(double a, double b) { return a - b; }
    static double multiply(double a, double b) { return a * b; }

    static java.lang.String add(java.lang.String a, java.lang.String b) { return a + b; }
    static java.lang.String add(java.lang.String a, java.lang.Object b) { return a + b; }
    static java.lang.String add(java.lang.Object a, java.lang.String b) { return a + b; }

    static int addOperand(int a, int b) { add(a, b); return b; }
    static int subtractOperand(int a, int b) { subtract(a, b); return b; }
    static int multiplyOperand(int a, int b) { multiply(a, b); return b; }

    static long addOperand(long a, long b) { add(a, b); return b; }
    static long subtractOperand(long a, long b) { subtract(a, b); return b; }
    static long multiplyOperand(long a, long b) { multiply(a, b); return b; }

    static double addOperand(double a, double b) { return b; }
    static double subtractOperand(double a, double b) { return b; }
    static double multiplyOperand(double a, double b) { return b; }

    static java.lang.Object addOperand(java.lang.String a, java.lang.Object b) { return b; }

    private static int fit(long value) {
        if (value != (int) value) throw overflow("integer");
        return (int) value;
    }

    private static long fit(java.util.function.LongBinaryOperator exact, long a, long b) {
        try {
            return exact.applyAsLong(a, b);
        } catch (ArithmeticException tooLarge) {
            throw overflow("long");
        }
    }

    /** It is an Error, which the program's own handlers let through, and starts at the program's line. */
    private static Error overflow(java.lang.String type) {
        Error error = new Error("ArithmeticException: " + type + " overflow");
        error.setStackTrace(java.util.Arrays.stream(error.getStackTrace())
                .filter(frame -> !frame.getClassName().endsWith("BanryeExact"))
                .toArray(StackTraceElement[]::new));
        return error;
    }
}
