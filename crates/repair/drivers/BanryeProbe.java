/** Put after a program with probes. Each says once that a run has reached it. */
final class BanryeProbe {
    private static final boolean[] REACHED = new boolean[1 << 10];

    private BanryeProbe() {}

    static void at(int probe) {
        if (REACHED[probe]) return;
        REACHED[probe] = true;
        System.err.print("\nbanrye_reached " + probe + "\n");
    }
}
