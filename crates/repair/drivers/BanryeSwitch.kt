/** Put after a program that holds many edits. It chooses one, counts steps, and can trace the run. */
object BanryeSwitch {
    private val choice = java.io.File("banrye_choice").readText().split(" ").map { it.toLong() }
    private val fuel = choice[0]
    val EDIT = choice[1].toInt()
    private val traces = choice[2] == 1L
    private val chosen = java.util.BitSet().apply { choice.drop(3).forEach { set(it.toInt()) } }
    private val seen = java.util.BitSet()
    private var steps = 0L

    fun at(site: Int): Boolean {
        if (++steps > fuel) throw Error("out of steps")
        if (traces && (!seen[site] || steps and (steps - 1) == 0L)) {
            seen.set(site)
            System.err.print("\nbanrye_at $site $steps\n")
        }
        return chosen[site]
    }
}
