/** Put after a program that holds many edits. It chooses one, counts steps, and can trace the run. */
final class BanryeSwitch {
    private static final java.lang.String[] CHOICE = read();
    private static final long FUEL = Long.parseLong(CHOICE[0]);
    static final int EDIT = Integer.parseInt(CHOICE[1]);
    private static final boolean TRACES = CHOICE[2].equals("1");
    private static final java.util.BitSet CHOSEN = new java.util.BitSet();
    private static final java.util.BitSet SEEN = new java.util.BitSet();
    private static long steps;

    static {
        for (int place = 3; place < CHOICE.length; place++) CHOSEN.set(Integer.parseInt(CHOICE[place]));
    }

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
        if (TRACES && (!SEEN.get(site) || (steps & (steps - 1)) == 0)) {
            SEEN.set(site);
            System.err.print("\nbanrye_at " + site + " " + steps + "\n");
        }
        return CHOSEN.get(site);
    }
}
