package banrye_driver;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Lets case after case use the same classes, and so the code that the JVM has compiled for them.
 *
 * <p>That is safe when only the class that is called has static state. Its initialiser becomes a plain
 * method, and before each case its static fields are zeroed and that method is called again. A second
 * class with state would start at a moment that only the JVM knows, so such a program is loaded anew.
 */
final class Statics {
    /** Of one length, so that the class file keeps its layout. */
    private static final String INITIALISER = "<clinit>", RESTART = "$restart";

    /** The classes that banrye adds to an edited copy. They call none of the learner's code, so they can start first. */
    private static final Pattern ADDED = Pattern.compile("(.*\\.)?Banrye(Switch|Probe)");

    private Statics() {}

    /** The classes with {@code entry} made restartable, or null if that would not reset them all. */
    static Map<String, byte[]> restartable(Map<String, byte[]> classes, String entry) {
        Map<String, byte[]> patched = new HashMap<>(classes);
        for (Map.Entry<String, byte[]> each : classes.entrySet()) {
            ByteBuffer file = ByteBuffer.wrap(each.getValue().clone());
            boolean hasState = open(file);
            if (each.getKey().equals(entry) && isPlainClass(file) || ADDED.matcher(each.getKey()).matches()) {
                patched.put(each.getKey(), file.array());
            } else if (hasState) {
                return null;
            }
        }
        return patched;
    }

    static void restart(Class<?> entry, Set<String> classes) throws ReflectiveOperationException {
        for (String name : classes) {
            if (ADDED.matcher(name).matches()) {
                restart(entry.getClassLoader().loadClass(name));
            }
        }
        restart(entry);
    }

    private static void restart(Class<?> owner) throws ReflectiveOperationException {
        for (Field field : owner.getDeclaredFields()) {
            if (Modifier.isStatic(field.getModifiers()) && !Modifier.isFinal(field.getModifiers())) {
                field.setAccessible(true);
                field.set(null, Array.get(Array.newInstance(field.getType(), 1), 0));
            }
        }
        for (Method method : owner.getDeclaredMethods()) {
            if (method.getName().equals(RESTART)) {
                method.setAccessible(true);
                method.invoke(null);
            }
        }
    }

    private static boolean isPlainClass(ByteBuffer file) {
        int[] starts = Loader.constants(file);
        return (file.getChar(starts[0]) & (Modifier.INTERFACE | 0x4000)) == 0;
    }

    /**
     * Renames a class's initialiser, and lets it write to the static fields. Says whether there are
     * any such fields, or an initialiser (JVM specification, 4.1 and 4.5).
     */
    private static boolean open(ByteBuffer file) {
        int[] starts = Loader.constants(file);
        boolean hasState = false;
        for (int index = 1; index < starts.length; index++) {
            if (INITIALISER.equals(Loader.text(file, starts[index]))) {
                System.arraycopy(RESTART.getBytes(StandardCharsets.UTF_8), 0, file.array(), starts[index] + 3, RESTART.length());
                hasState = true;
            }
        }
        int at = starts[0] + 6;
        at += 2 + 2 * file.getChar(at);
        int fields = file.getChar(at);
        for (at += 2; fields > 0; fields--) {
            int start = at, attributes = file.getChar(at + 6), flags = file.getChar(at);
            boolean isConstant = false;
            for (at += 8; attributes > 0; attributes--, at += 6 + file.getInt(at + 2)) {
                isConstant |= "ConstantValue".equals(Loader.text(file, starts[file.getChar(at)]));
            }
            if (Modifier.isStatic(flags) && !(isConstant && Modifier.isFinal(flags))) {
                file.putChar(start, (char) (flags & ~Modifier.FINAL));
                hasState = true;
            }
        }
        return hasState;
    }
}
