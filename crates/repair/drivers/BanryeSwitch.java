/** Put after a program that holds many edits. It chooses one, counts steps, and can trace the run. */
final class BanryeSwitch {
    private static final java.lang.String[] CHOICE = read();
    static final int EDIT = Integer.parseInt(CHOICE[0]);
    private static final int FIRST = Integer.parseInt(CHOICE[1]);
    private static final int SECOND = Integer.parseInt(CHOICE[2]);
    private static final long FUEL = Long.parseLong(CHOICE[3]);
    private static final java.util.BitSet SEEN = new java.util.BitSet();
    private static long steps;

    private BanryeSwitch() {}

    private static java.lang.String[] read() {
        try (java.io.BufferedReader choice = new java.io.BufferedReader(new java.io.FileReader("banrye_choice"))) {
            return choice.readLine().split(" ");
        } catch (java.io.IOException error) {
            throw new Error(error);
        }
    }

    static boolean at(int site) {
        if (++steps > FUEL) throw new Error("out of steps");
        if (EDIT < 0 && (!SEEN.get(site) || (steps & (steps - 1)) == 0)) {
            SEEN.set(site);
            System.err.printf("%nbanrye_at %d %d%n", site, steps);
        }
        return site == FIRST || site == SECOND;
    }
}
