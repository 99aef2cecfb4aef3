/** Put after a program with probes. They say which lines a run reaches, its time, and its variables. */
final class BanryeProbe {
    private static final boolean[] REACHED = new boolean[1 << 10];
    private static final java.util.BitSet TICKED = new java.util.BitSet();
    private static long since = System.currentTimeMillis();
    private static int running;
    private static long arrivals;

    private BanryeProbe() {}

    static void probe(int probe) {
        if (REACHED[probe]) return;
        REACHED[probe] = true;
        System.err.print("\nbanrye_reached " + probe + "\n");
    }

    static void tick(int line) {
        long spent = System.currentTimeMillis() - since;
        if (spent >= 5 || !TICKED.get(line)) {
            TICKED.set(line);
            System.err.print("\nbanrye_spent " + running + " " + spent + " " + line + "\n");
            since += spent;
        }
        running = line;
    }

    static boolean arrive() {
        if (++arrivals <= 10000) System.err.print("\nbanrye_arrived " + arrivals + "\n");
        return false;
    }

    /** A reader or an object of the program's own class would show only its address. */
    static boolean show(java.lang.String name, java.lang.Object value) {
        boolean isPlain = value == null || value instanceof Number || value instanceof Boolean || value instanceof Character
                || value instanceof CharSequence || value instanceof java.util.Collection || value instanceof java.util.Map
                || value.getClass().isArray();
        if (isPlain && arrivals <= 10000) {
            java.lang.String text = java.util.Arrays.deepToString(new java.lang.Object[] {value}).replace("\n", "\\n");
            System.err.print("banrye_holds " + name + " " + text.substring(1, java.lang.Math.min(text.length() - 1, 81)) + "\n");
        }
        return false;
    }
}
