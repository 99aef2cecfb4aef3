package banrye_driver;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.Closeable;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;

/**
 * Runs a learner's classes: {@code Driver once|serve STYLE [ARGUMENT...]}. STYLE is {@code program},
 * or a function's parameter types as in {@code solution(int[],string)}.
 *
 * <p>{@code serve} runs case after case in this JVM, if {@link Sharing} allows. Each has new static fields:
 * {@link Statics} resets them, or else a new class loader does. {@link Loader} points the learner's
 * {@code System.exit} and {@code FileDescriptor} fields at the members of the same names here.
 * The code keeps to Java 8.
 */
public final class Driver {
    /** Stand in for the fields of {@link FileDescriptor}. */
    public static FileDescriptor in, out, err;

    private static Closeable[] streams = {};
    private static volatile Integer exitCode;

    private final String style;
    private final boolean isFunction;
    private final Map<String, byte[]> classes;
    private String entryClass;
    /** The method to call, if its class can be restarted. */
    private Method kept;

    private Driver(String style, Map<String, byte[]> classes) {
        this.style = style;
        this.isFunction = !style.equals("program");
        this.classes = classes;
    }

    /** Stands in for {@link System#exit}: nothing more is written, and the thread unwinds. */
    public static void exit(int code) throws IOException {
        end(code);
        throw new Error("System.exit");
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        boolean serves = args[0].equals("serve");
        Driver driver = new Driver(args[1], Loader.read(serves));
        if (serves) {
            driver.serve();
        } else if (!driver.run(Arrays.copyOfRange(args, 2, args.length))) {
            System.exit(1);
        }
    }

    private static synchronized void end(int code) throws IOException {
        if (exitCode == null) {
            exitCode = code;
            for (Closeable stream : streams) {
                stream.close();
            }
        }
    }

    private void serve() throws IOException, InterruptedException {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        PrintStream replies = System.out;
        ThreadGroup group = Thread.currentThread().getThreadGroup();
        if (!Sharing.suits(classes)) {
            return;
        }
        keepEntry();
        replies.println("ready");
        for (String request; (request = requests.readLine()) != null; ) {
            String[] arguments = Json.read(request).toArray(new String[0]);
            openStreams();
            boolean finished = run(arguments);
            Thread.interrupted();
            awaitAll(group);
            end(finished ? 0 : 1);
            replies.println(group.activeCount() == 1 ? "exit " + exitCode : "cold");
        }
    }

    private void keepEntry() throws IOException {
        try {
            findEntry(new Loader(classes));
            Map<String, byte[]> restartable = Statics.restartable(classes, entryClass);
            kept = restartable == null ? null : findEntry(new Loader(restartable));
        } catch (ReflectiveOperationException | LinkageError thrown) {
            // Each case will meet this again, and report it.
            kept = null;
        }
    }

    private static void openStreams() throws IOException {
        FileInputStream input = new FileInputStream("../input");
        FileOutputStream output = new FileOutputStream("../output", true);
        FileOutputStream errors = new FileOutputStream("../errors", true);
        streams = new Closeable[] {input, output, errors};
        in = input.getFD();
        out = output.getFD();
        err = errors.getFD();
        System.setIn(new BufferedInputStream(input));
        System.setOut(new PrintStream(new BufferedOutputStream(output), true));
        System.setErr(new PrintStream(errors, true));
        exitCode = null;
    }

    /** Waits as the JVM would, for every other thread that is no daemon. */
    private static void awaitAll(ThreadGroup group) throws InterruptedException {
        Thread[] threads = new Thread[64];
        for (boolean waited = true; waited; ) {
            waited = false;
            for (int index = group.enumerate(threads) - 1; index >= 0; index--) {
                if (!threads[index].isDaemon() && threads[index] != Thread.currentThread()) {
                    threads[index].join();
                    waited = true;
                }
            }
        }
    }

    /** Runs the learner's code once, and says whether it threw nothing. */
    private boolean run(String[] arguments) {
        try {
            Method entry = kept != null ? kept : findEntry(new Loader(classes));
            if (kept != null) {
                Statics.restart(kept.getDeclaringClass(), classes.keySet());
            }
            entry.setAccessible(true);
            Object receiver = null;
            if (!Modifier.isStatic(entry.getModifiers())) {
                Constructor<?> constructor = entry.getDeclaringClass().getDeclaredConstructor();
                constructor.setAccessible(true);
                receiver = constructor.newInstance();
            }
            if (isFunction) {
                List<?> values = Json.read(new String(Files.readAllBytes(Paths.get("../input")), StandardCharsets.UTF_8));
                String answer = Json.write(entry.invoke(receiver, Arguments.convert(values, entry)));
                // It may have caught what its exit threw.
                if (exitCode == null) {
                    try (FileOutputStream file = new FileOutputStream("../answer", true)) {
                        file.write(answer.getBytes(StandardCharsets.UTF_8));
                    }
                }
            } else {
                entry.invoke(receiver, Arrays.copyOf(new Object[] {arguments}, entry.getParameterCount()));
            }
            return true;
        } catch (InvocationTargetException thrown) {
            thrown.getCause().printStackTrace();
        } catch (ReflectiveOperationException | IOException | LinkageError thrown) {
            thrown.printStackTrace();
        }
        return false;
    }

    /** The method to call; of several, the one in the class that the judge would use. */
    private Method findEntry(Loader loader) throws ReflectiveOperationException, IOException {
        Method best = null;
        for (String name : new TreeSet<>(classes.keySet())) {
            if (entryClass != null ? !entryClass.equals(name) : isFromAnotherFile(name)) {
                continue;
            }
            for (Method method : loader.loadClass(name).getDeclaredMethods()) {
                if (isEntry(method) && (best == null || rank(method) > rank(best))) {
                    best = method;
                }
            }
        }
        if (best == null) {
            throw new NoSuchMethodException(isFunction ? style : "public static void main(String[])");
        }
        entryClass = best.getDeclaringClass().getName();
        return best;
    }

    /** Whether a class is one that the learner's file only uses, from a file beside it. */
    private static boolean isFromAnotherFile(String name) throws IOException {
        Path list = Paths.get("../../banrye_beside/classes");
        String simple = name.substring(name.lastIndexOf('.') + 1);
        int nested = simple.indexOf('$');
        return Files.exists(list) && Files.readAllLines(list).contains(nested < 0 ? simple : simple.substring(0, nested));
    }

    private boolean isEntry(Method method) {
        if (isFunction) {
            return method.getName().equals("solution") && Arguments.fit(style, method);
        }
        Class<?>[] parameters = method.getParameterTypes();
        return method.getName().equals("main")
                && (parameters.length == 0 || parameters.length == 1 && parameters[0] == String[].class);
    }

    private int rank(Method method) {
        boolean isUsual = method.getDeclaringClass().getSimpleName().equals(isFunction ? "Solution" : "Main");
        boolean isPublic = Modifier.isPublic(method.getModifiers());
        return (method.getParameterCount() > 0 ? 4 : 0) + (isUsual ? 2 : 0) + (isPublic ? 1 : 0);
    }
}
