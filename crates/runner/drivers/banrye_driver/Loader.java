package banrye_driver;

import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Defines the learner's classes anew, from bytes that are read once. */
final class Loader extends ClassLoader {
    private static final int UTF8 = 1, LONG = 5, DOUBLE = 6, CLASS = 7, FIELD = 9, METHOD = 10;
    /** The bytes after the tag in each kind of constant, by tag (JVM specification, 4.4). */
    private static final int[] SIZES = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};

    private final Map<String, byte[]> classes;

    Loader(Map<String, byte[]> classes) {
        this.classes = classes;
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        byte[] bytes = classes.get(name);
        if (bytes == null) {
            return super.loadClass(name, resolve);
        }
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
    }

    /** The learner's class files by name, made fit to share a JVM if {@code redirect} is set. */
    static Map<String, byte[]> read(boolean redirect) throws IOException {
        Map<String, byte[]> classes = new HashMap<>();
        collect(new File("../../classes"), "", classes);
        File jar = new File("../../program.jar");
        if (jar.exists()) {
            collectKotlin(jar, classes);
        }
        if (redirect) {
            for (Map.Entry<String, byte[]> entry : classes.entrySet()) {
                entry.setValue(redirected(entry.getValue()));
            }
        }
        return classes;
    }

    private static void collect(File folder, String prefix, Map<String, byte[]> classes) throws IOException {
        for (File file : folder.listFiles()) {
            String name = prefix + file.getName();
            if (file.isFile()) {
                classes.put(name.substring(0, name.lastIndexOf('.')), Files.readAllBytes(file.toPath()));
            } else if (!name.equals("banrye_driver")) {
                collect(file, name + ".", classes);
            }
        }
    }

    /** The jar also holds Kotlin's library, which is left to the class path and so loaded only once. */
    private static void collectKotlin(File jar, Map<String, byte[]> classes) throws IOException {
        try (ZipFile zip = new ZipFile(jar)) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                String path = entry.getName();
                if (path.endsWith(".class") && !path.startsWith("kotlin/") && !path.startsWith("META-INF/")) {
                    byte[] bytes = new byte[(int) entry.getSize()];
                    new DataInputStream(zip.getInputStream(entry)).readFully(bytes);
                    classes.put(path.substring(0, path.lastIndexOf('.')).replace('/', '.'), bytes);
                }
            }
        }
    }

    /**
     * Points {@code System.exit} and the fields of {@code FileDescriptor} at {@link Driver}, by
     * changing the class that their constants name. A security manager could catch the exit, but
     * Java 24 has none.
     */
    private static byte[] redirected(byte[] original) throws IOException {
        ByteBuffer file = ByteBuffer.wrap(original);
        int[] starts = constants(file);
        int count = starts.length, end = starts[0];
        for (int start : Arrays.copyOfRange(starts, 1, count)) {
            if (start != 0 && (file.get(start) == FIELD || file.get(start) == METHOD)) {
                String owner = name(file, starts, file.getChar(start + 1));
                String member = name(file, starts, file.getChar(start + 3));
                boolean isExit = owner.equals("java/lang/System") && member.equals("exit");
                if (isExit || file.get(start) == FIELD && owner.equals("java/io/FileDescriptor")) {
                    file.putChar(start + 1, (char) (count + 1));
                }
            }
        }
        file.putChar(8, (char) (count + 2));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream patched = new DataOutputStream(bytes);
        patched.write(original, 0, end);
        patched.writeByte(UTF8);
        patched.writeUTF("banrye_driver/Driver");
        patched.writeByte(CLASS);
        patched.writeShort(count);
        patched.write(original, end, original.length - end);
        return bytes.toByteArray();
    }

    /** Where each constant starts. There is no constant 0, so that place holds where they all end. */
    static int[] constants(ByteBuffer file) {
        int[] starts = new int[file.getChar(8)];
        int end = 10;
        for (int index = 1; index < starts.length; index++) {
            int tag = file.get(end);
            starts[index] = end;
            end += 1 + SIZES[tag] + (tag == UTF8 ? file.getChar(end + 1) : 0);
            index += tag == LONG || tag == DOUBLE ? 1 : 0;
        }
        starts[0] = end;
        return starts;
    }

    /** The constant that starts there, or null if it is no text. */
    static String text(ByteBuffer file, int start) {
        return file.get(start) == UTF8 ? new String(file.array(), start + 3, file.getChar(start + 1), StandardCharsets.UTF_8) : null;
    }

    /** The name in a class constant or a name-and-type constant. */
    static String name(ByteBuffer file, int[] starts, int constant) {
        return text(file, starts[file.getChar(starts[constant] + 1)]);
    }
}
