/** Put after a program whose arithmetic calls it. A result that does not fit its type ends the run. */
final class BanryeExact {
    private BanryeExact() {}

    static int add(int a, int b) { return (int) fit(32, a, '+', b); }
    static int subtract(int a, int b) { return (int) fit(32, a, '-', b); }
    static int multiply(int a, int b) { return (int) fit(32, a, '*', b); }

    static long add(long a, long b) { return fit(64, a, '+', b); }
    static long subtract(long a, long b) { return fit(64, a, '-', b); }
    static long multiply(long a, long b) { return fit(64, a, '*', b); }

    static float add(float a, float b) { return a + b; }
    static float subtract(float a, float b) { return a - b; }
    static float multiply(float a, float b) { return a * b; }

    static double add(double a, double b) { return a + b; }
    static double subtract(double a, double b) { return a - b; }
    static double multiply(double a, double b) { return a * b; }

    static java.lang.String add(java.lang.String a, java.lang.String b) { return a + b; }
    static java.lang.String add(java.lang.String a, java.lang.Object b) { return a + b; }
    static java.lang.String add(java.lang.Object a, java.lang.String b) { return a + b; }

    static int addBy(int a, int b) { add(a, b); return b; }
    static int subtractBy(int a, int b) { subtract(a, b); return b; }
    static int multiplyBy(int a, int b) { multiply(a, b); return b; }

    static long addBy(int a, long b) { fit(32, a, '+', b); return b; }
    static long subtractBy(int a, long b) { fit(32, a, '-', b); return b; }
    static long multiplyBy(int a, long b) { fit(32, a, '*', b); return b; }

    static long addBy(long a, long b) { add(a, b); return b; }
    static long subtractBy(long a, long b) { subtract(a, b); return b; }
    static long multiplyBy(long a, long b) { multiply(a, b); return b; }

    static double addBy(double a, double b) { return b; }
    static double subtractBy(double a, double b) { return b; }
    static double multiplyBy(double a, double b) { return b; }

    static java.lang.Object addBy(java.lang.String a, java.lang.Object b) { return b; }

    static int divide(int a, int b) { return (int) divide((long) a, b); }
    static double divide(double a, double b) { return a / b; }

    /** A dropped remainder is only told, since many a right program drops one. */
    static long divide(long a, long b) {
        if (a % b != 0) tell("fraction", a + " / " + b + " " + (double) a / b + " " + a / b);
        return a / b;
    }

    private static long fit(int bits, long a, char sign, long b) {
        long wide = sign == '+' ? a + b : sign == '-' ? a - b : a * b;
        long kept = bits == 32 ? (int) wide : wide;
        try {
            long exact = sign == '+' ? java.lang.Math.addExact(a, b) : sign == '-' ? java.lang.Math.subtractExact(a, b) : java.lang.Math.multiplyExact(a, b);
            if (exact == kept) return kept;
        } catch (ArithmeticException tooLarge) {
            // It is worked out again below, with no bound.
        }
        java.math.BigInteger x = java.math.BigInteger.valueOf(a), y = java.math.BigInteger.valueOf(b);
        java.math.BigInteger exact = sign == '+' ? x.add(y) : sign == '-' ? x.subtract(y) : x.multiply(y);
        throw tell(bits == 32 ? "integer" : "long", a + " " + sign + " " + b + " " + exact + " " + kept);
    }

    /** Gives an Error, which the program's own handlers let through, and which starts at the program's line. */
    private static Error tell(java.lang.String type, java.lang.String values) {
        Error error = new Error("ArithmeticException: " + type + " overflow");
        error.setStackTrace(java.util.Arrays.stream(error.getStackTrace())
                .filter(frame -> !frame.getClassName().endsWith("BanryeExact"))
                .toArray(StackTraceElement[]::new));
        System.err.print("\nbanrye_lost " + error.getStackTrace()[0].getLineNumber() + " " + type + " " + values + "\n");
        return error;
    }
}
