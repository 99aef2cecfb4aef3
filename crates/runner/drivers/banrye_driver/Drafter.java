package banrye_driver;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/**
 * Compiles a file with optional passages: {@code Drafter FILE [OPTION | FILE]...}. A passage runs from a
 * line that starts with a numbered mark to the next mark, and those of one number stand or fall together.
 *
 * <p>The compiler finds errors of type, of flow and of size one kind after another, so it takes several
 * tries to be rid of them. Here all but the first find it loaded, which saves most of their time.
 */
public final class Drafter {
    private static final Pattern MARK = Pattern.compile("/\\*banrye (\\d*)\\*/");
    private static final int REQUIRED = -1;

    private Drafter() {}

    public static void main(String[] args) throws IOException {
        Path file = Paths.get(args[0]);
        List<String> lines = Files.readAllLines(file, StandardCharsets.UTF_8);
        int[] owners = owners(lines);
        TreeSet<Integer> kept = new TreeSet<>();
        Arrays.stream(owners).filter(owner -> owner != REQUIRED).forEach(kept::add);

        List<String> files = new ArrayList<>();
        List<String> options = new ArrayList<>(Arrays.asList("-proc:none", "-Xmaxerrs", "100000"));
        Arrays.stream(args).forEach(word -> (word.endsWith(".java") ? files : options).add(word));
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        StandardJavaFileManager manager = compiler.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8);
        while (true) {
            DiagnosticCollector<JavaFileObject> said = new DiagnosticCollector<>();
            if (compiler.getTask(null, manager, said, options, null, manager.getJavaFileObjectsFromStrings(files)).call()) {
                return;
            }
            int before = kept.size();
            for (Diagnostic<? extends JavaFileObject> error : said.getDiagnostics()) {
                if (error.getKind() != Diagnostic.Kind.ERROR) {
                    continue;
                }
                boolean isOwn = error.getSource() != null && error.getSource().getName().endsWith(args[0]);
                int owner = isOwn && error.getLineNumber() > 0 ? owners[(int) error.getLineNumber() - 1] : REQUIRED;
                // No passage is to blame for a class that is missing.
                if (owner == REQUIRED && (before == 0 || error.getCode().matches(".*(cant\\.resolve|doesnt\\.exist).*"))) {
                    System.out.println(error);
                    System.exit(1);
                }
                kept.remove(owner);
            }
            // A method is too large, or a passage breaks a rule far from itself.
            for (int spare = kept.size() == before ? before / 3 + 1 : 0; spare > 0; spare--) {
                if (kept.pollLast() == null) {
                    System.exit(1);
                }
            }
            for (int line = 0; line < owners.length; line++) {
                if (owners[line] != REQUIRED && !kept.contains(owners[line])) {
                    lines.set(line, "");
                }
            }
            Files.write(file, lines, StandardCharsets.UTF_8);
            // The manager would otherwise serve the text that it has read.
            manager.flush();
        }
    }

    /** The number of the passage that each line is in. */
    private static int[] owners(List<String> lines) {
        int[] owners = new int[lines.size()];
        int owner = REQUIRED;
        for (int line = 0; line < owners.length; line++) {
            Matcher mark = MARK.matcher(lines.get(line));
            if (mark.lookingAt()) {
                owner = mark.group(1).isEmpty() ? REQUIRED : Integer.parseInt(mark.group(1));
            }
            owners[line] = owner;
        }
        return owners;
    }
}
