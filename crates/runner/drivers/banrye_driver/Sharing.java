package banrye_driver;

import java.nio.ByteBuffer;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Tells whether case after case may share this JVM. They may if the program names nothing that
 * outlasts a case or depends on the JVM's own end, such as a system property or a shutdown hook.
 */
final class Sharing {
    private static final int FIELD = 9, INTERFACE_METHOD = 11;

    /** Members, as {@code java/lang/Math.max}, of the libraries whose state is in their objects. */
    private static final Pattern KNOWN = Pattern.compile(
            "(\\[|kotlin/|java/(math|text|time|nio)/).*"
                    + "|java/(io|lang|lang/(invoke|runtime)|util|util/(function|regex|stream|random|concurrent(/\\w+)?))/[^/]*"
                    + "|java/awt/((Point|Dimension|Rectangle|Polygon)\\.|geom/).*"
                    + "|java/lang/reflect/Array\\..*");
    /** Those among them that do reach the JVM's own state. A thread's members may be named through a subclass. */
    private static final Pattern LASTING = Pattern.compile(
            "java/lang/System\\.(?!(in|out|err|setIn|setOut|setErr|exit|gc|arraycopy|currentTimeMillis|nanoTime"
                    + "|lineSeparator|getProperty|getenv|identityHashCode)$).*"
                    + "|java/lang/Runtime\\.(?!(getRuntime|gc|availableProcessors|\\w+Memory)$).*"
                    + "|java/lang/(ClassLoader|ThreadGroup|Process\\w*|invoke/MethodHandles.*)\\..*"
                    + "|java/lang/(String\\.intern|Thread\\.currentThread)"
                    + "|(java|kotlin)/.*\\.(setDefault\\w*|deleteOnExit)"
                    + "|.*\\.(setDaemon|setDefaultUncaughtExceptionHandler)");

    private Sharing() {}

    static boolean suits(Map<String, byte[]> classes) {
        for (byte[] bytes : classes.values()) {
            ByteBuffer file = ByteBuffer.wrap(bytes);
            int[] starts = Loader.constants(file);
            for (int index = 1; index < starts.length; index++) {
                int start = starts[index];
                if (start != 0 && file.get(start) >= FIELD && file.get(start) <= INTERFACE_METHOD) {
                    String owner = Loader.name(file, starts, file.getChar(start + 1));
                    String member = owner + "." + Loader.name(file, starts, file.getChar(start + 3));
                    boolean isOwn = classes.containsKey(owner.replace('/', '.')) || owner.startsWith("banrye_driver/");
                    if (!isOwn && !KNOWN.matcher(member).matches() || LASTING.matcher(member).matches()) {
                        return false;
                    }
                }
            }
        }
        return true;
    }
}
