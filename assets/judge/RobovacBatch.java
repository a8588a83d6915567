package robovac.warm;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/**
 * Compiles a batch of mutants of a Java program together, each in a package of its own, and runs each on one test case
 * after another until it fails. A mutant is the learner's program with a small change, which may fix it.
 *
 * <p>The argument is the class with main. RobovacConfinement says what a mutant may use.
 * src/judge/runners/mod.rs describes the requests and replies.
 */
public final class RobovacBatch {
    /** A batch ends early once this many mutants have passed every test case. */
    private static final int ENOUGH_PASSERS = 3;
    /** A mutant is stopped if it prints more bytes than this, since an answer is one number. */
    private static final int MOST_OUTPUT = 64;
    private static final long STACK_BYTES = 64L << 20;
    private static final List<String> OPTIONS = Arrays.asList("-proc:none", "-g:none", "-nowarn", "-Xmaxerrs", "100000",
            "-XDshould-stop.ifError=FLOW", "-XDstringConcat=inline");
    private static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();
    private static final JavaFileManager FILES = new InMemory(COMPILER.getStandardFileManager(null, null, null));
    /** These errors end a mutant. They are made once, as filling in a deep stack trace would outlast a test case. */
    private static final Error STOPPED = new Error();
    private static final Error EXITED = new Error();

    /** The current batch's class files, by class name. */
    private static final Map<String, byte[]> classFiles = new HashMap<>();
    private static long stepsLeft;

    /** A mutant calls this in its loops and methods, and is stopped when its budget runs out. */
    public static boolean robovac_step() {
        if (--stepsLeft < 0) {
            throw STOPPED;
        }
        return true;
    }

    /** Stands in for System.exit. */
    public static void robovac_exit(int code) {
        throw code == 0 ? EXITED : STOPPED;
    }

    public static void main(String[] arguments) {
        new Thread(null, () -> serve(arguments[0]), "main", STACK_BYTES).start();
    }

    /** Answers requests until standard input is closed. */
    private static void serve(String mainClass) {
        DataInputStream requests = new DataInputStream(System.in);
        PrintStream replies = System.out;
        try {
            for (int length; (length = RobovacHost.readLength(requests)) >= 0;) {
                byte[] request = new byte[length];
                requests.readFully(request);
                String reply = runBatch(mainClass, new String(request, StandardCharsets.UTF_8));
                replies.print("0 " + reply.length() + " 0\n" + reply);
                replies.flush();
            }
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    /** Runs the mutants of a request, and returns a line for each one that was tried. */
    private static String runBatch(String mainClass, String request) throws IOException {
        Iterator<String> fields = Arrays.asList(request.split("\0")).iterator();
        List<TestCase> cases = new ArrayList<>();
        for (int count = Integer.parseInt(fields.next()); count > 0; count--) {
            cases.add(new TestCase(Long.parseLong(fields.next()), fields.next(), fields.next()));
        }
        List<Mutant> mutants = new ArrayList<>();
        while (fields.hasNext()) {
            mutants.add(new Mutant("mutant" + mutants.size(), Integer.parseInt(fields.next()), fields.next()));
        }
        List<Mutant> built = compile(mutants);
        StringBuilder reply = new StringBuilder();
        int passers = 0;
        for (Mutant mutant : mutants) {
            String results = built.contains(mutant) ? runMutant(mutant, mainClass, cases) : "x";
            reply.append(results).append('\n');
            boolean passedAll = results.length() == cases.size() && results.matches("1+");
            if (passedAll && ++passers == ENOUGH_PASSERS) {
                break;
            }
        }
        return reply.toString();
    }

    /** Compiles the mutants, dropping any that has an error until the rest succeed. Returns those that compiled. */
    private static List<Mutant> compile(List<Mutant> mutants) {
        List<Mutant> kept = new ArrayList<>(mutants);
        classFiles.clear();
        while (!kept.isEmpty()) {
            DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
            if (COMPILER.getTask(null, FILES, diagnostics, OPTIONS, null, kept).call()) {
                break;
            }
            int before = kept.size();
            for (Diagnostic<? extends JavaFileObject> diagnostic : diagnostics.getDiagnostics()) {
                if (diagnostic.getKind() == Diagnostic.Kind.ERROR) {
                    kept.remove(diagnostic.getSource());
                }
            }
            if (kept.size() == before) {
                kept.clear();
            }
        }
        return kept;
    }

    /** Returns a mutant's line of the reply: 1 or 0 for each test case run, or "!" and a name that it may not use. */
    private static String runMutant(Mutant mutant, String mainClass, List<TestCase> cases) throws IOException {
        for (Map.Entry<String, byte[]> file : classFiles.entrySet()) {
            boolean isOwn = file.getKey().startsWith(mutant.name + ".");
            String refused = isOwn ? RobovacConfinement.refusedIn(file.getValue()) : null;
            if (refused != null) {
                return "!" + refused;
            }
        }
        StringBuilder results = new StringBuilder();
        for (TestCase testCase : cases) {
            if (results.length() >= mutant.scoredCases && results.indexOf("0") >= 0) {
                break;
            }
            stepsLeft = testCase.steps;
            String printed = printedBy(mutant.name + "." + mainClass, testCase.input);
            results.append(testCase.answer.equals(printed) ? '1' : '0');
        }
        return results.toString();
    }

    /** Runs a mutant, and returns what it printed, or null if it did not end normally. */
    private static String printedBy(String mainClass, String input) {
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        System.setIn(new ByteArrayInputStream(input.getBytes(StandardCharsets.US_ASCII)));
        System.setOut(new PrintStream(new OutputStream() {
            @Override
            public void write(int letter) {
                if (printed.size() > MOST_OUTPUT) {
                    throw STOPPED;
                }
                printed.write(letter);
            }
        }));
        try {
            Method main = new MutantLoader().loadClass(mainClass).getMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) new String[0]);
        } catch (InvocationTargetException thrown) {
            if (thrown.getCause() != EXITED) {
                return null;
            }
        } catch (ReflectiveOperationException | RuntimeException | Error failure) {
            return null;
        }
        return printed.toString().trim();
    }

    private static final class TestCase {
        /** The most calls of robovac_step that a mutant may make. */
        final long steps;
        final String answer;
        final String input;

        TestCase(long steps, String answer, String input) {
            this.steps = steps;
            this.answer = answer;
            this.input = input;
        }
    }

    /** A mutant's source, as the compiler reads it. */
    private static final class Mutant extends SimpleJavaFileObject {
        /** The name of its package. */
        final String name;
        /** This many test cases are always run, and the rest only while none has failed. */
        final int scoredCases;
        private final String text;

        Mutant(String name, int scoredCases, String text) {
            super(URI.create("memory:/" + name + ".java"), Kind.SOURCE);
            this.name = name;
            this.scoredCases = scoredCases;
            this.text = "package " + name + "; import static robovac.warm.RobovacBatch.*;"
                    + text.replace("System.exit", "robovac_exit");
        }

        @Override
        public CharSequence getCharContent(boolean ignoresErrors) {
            return text;
        }

        /** Lets a public class have any name, whatever the file is called. */
        @Override
        public boolean isNameCompatible(String simpleName, Kind kind) {
            return !simpleName.endsWith("-info");
        }
    }

    /** Makes the compiler put its output in classFiles, and not on disk. */
    private static final class InMemory extends ForwardingJavaFileManager<JavaFileManager> {
        InMemory(JavaFileManager files) {
            super(files);
        }

        @Override
        public JavaFileObject getJavaFileForOutput(Location where, String name, JavaFileObject.Kind kind, FileObject from) {
            return new SimpleJavaFileObject(URI.create("memory:/class"), kind) {
                @Override
                public OutputStream openOutputStream() {
                    return new ByteArrayOutputStream() {
                        @Override
                        public void close() {
                            classFiles.put(name, toByteArray());
                        }
                    };
                }
            };
        }
    }

    /** Loads a mutant's classes anew, so that each run has its own static fields. */
    private static final class MutantLoader extends ClassLoader {
        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            byte[] file = classFiles.get(name);
            if (file == null) {
                throw new ClassNotFoundException(name);
            }
            return defineClass(name, file, 0, file.length);
        }
    }
}
