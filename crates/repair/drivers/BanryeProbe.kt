/** Put after a program with probes. They say where a run's time goes, and what its variables hold. */
object BanryeProbe {
    private val ticked = java.util.BitSet()
    private var since = System.currentTimeMillis()
    private var running = 0
    private var arrivals = 0L

    fun tick(line: Int) {
        val spent = System.currentTimeMillis() - since
        if (spent >= 5 || !ticked[line]) {
            ticked.set(line)
            System.err.print("\nbanrye_spent $running $spent $line\n")
            since += spent
        }
        running = line
    }

    fun arrive() {
        if (++arrivals <= 10000) System.err.print("\nbanrye_arrived $arrivals\n")
    }

    fun show(name: String, value: Any?) {
        if (arrivals > 10000) return
        val text = arrayOf(value).contentDeepToString().removeSurrounding("[", "]").replace("\n", "\\n")
        if ('@' !in text && !text.startsWith("java.")) System.err.print("banrye_holds $name ${text.take(80)}\n")
    }
}
