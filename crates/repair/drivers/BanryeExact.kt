/** Put after a program whose arithmetic calls it. A result that does not fit its type ends the run. */
object BanryeExact {
    fun of(value: Int) = OfInt(value)
    fun of(value: Long) = OfLong(value)
    fun <T> of(value: T) = value

    class OfInt(private val a: Int) {
        operator fun plus(b: Int) = fit(32, a.toLong(), '+', b.toLong()).toInt()
        operator fun minus(b: Int) = fit(32, a.toLong(), '-', b.toLong()).toInt()
        operator fun times(b: Int) = fit(32, a.toLong(), '*', b.toLong()).toInt()
        operator fun plus(b: Long) = fit(64, a.toLong(), '+', b)
        operator fun minus(b: Long) = fit(64, a.toLong(), '-', b)
        operator fun times(b: Long) = fit(64, a.toLong(), '*', b)
        operator fun plus(b: Double) = a + b
        operator fun minus(b: Double) = a - b
        operator fun times(b: Double) = a * b
    }

    class OfLong(private val a: Long) {
        operator fun plus(b: Int) = fit(64, a, '+', b.toLong())
        operator fun minus(b: Int) = fit(64, a, '-', b.toLong())
        operator fun times(b: Int) = fit(64, a, '*', b.toLong())
        operator fun plus(b: Long) = fit(64, a, '+', b)
        operator fun minus(b: Long) = fit(64, a, '-', b)
        operator fun times(b: Long) = fit(64, a, '*', b)
        operator fun plus(b: Double) = a + b
        operator fun minus(b: Double) = a - b
        operator fun times(b: Double) = a * b
    }

    fun <T> addBy(a: Any?, b: T) = b.also { check(a, '+', b) }
    fun <T> subtractBy(a: Any?, b: T) = b.also { check(a, '-', b) }
    fun <T> multiplyBy(a: Any?, b: T) = b.also { check(a, '*', b) }

    private fun check(a: Any?, sign: Char, b: Any?) {
        if ((a is Int || a is Long) && (b is Int || b is Long)) {
            fit(if (a is Int) 32 else 64, (a as Number).toLong(), sign, (b as Number).toLong())
        }
    }

    private fun fit(bits: Int, a: Long, sign: Char, b: Long): Long {
        val wide = when (sign) { '+' -> a + b; '-' -> a - b; else -> a * b }
        val kept = if (bits == 32) wide.toInt().toLong() else wide
        if (a == a.toInt().toLong() && b == b.toInt().toLong() && kept == wide) return kept
        val (x, y) = a.toBigInteger() to b.toBigInteger()
        val exact = when (sign) { '+' -> x + y; '-' -> x - y; else -> x * y }
        if (exact.bitLength() < bits) return kept
        val type = if (bits == 32) "integer" else "long"
        val error = Error("ArithmeticException: $type overflow")
        val line = error.stackTrace.first { "BanryeExact" !in it.className }.lineNumber
        System.err.print("\nbanrye_lost $line $type $a $sign $b $exact $kept\n")
        throw error
    }
}
