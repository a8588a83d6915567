package robovac.warm;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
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
 * <p>RobovacConfinement says what a mutant may use. src/judge/runners/mod.rs describes a batch and its reply. A request
 * may instead be the word javac and that tool's arguments, each ending in a NUL. The reply then has its exit code.
 */
public final class RobovacBatch {
    /** A run reports at most this many cells of its robot's path. */
    private static final int LONGEST_PATH = 100;
    /** A mutant is stopped if it prints more bytes than this, since an answer is one number. */
    private static final int MOST_OUTPUT = 64;
    private static final Pattern NUMBER = Pattern.compile("[0-9]+");
    private static final long STACK_BYTES = 64L << 20;
    private static final String JAVAC = "javac\0";
    private static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();
    private static final JavaFileManager FILES = new InMemory(COMPILER.getStandardFileManager(null, null, null));
    /** These errors end a mutant. They are made once, as filling in a deep stack trace would outlast a test case. */
    private static final Error STOPPED = new Error();
    private static final Error EXITED = new Error();

    private static List<String> options;
    /** The current batch's class files, by class name. */
    private static final Map<String, byte[]> classFiles = new HashMap<>();
    private static long stepsLeft;
    private static ByteArrayInputStream input;
    /** The cells of the current run's robot, each as a row and a column. */
    private static final List<int[]> path = new ArrayList<>();

    /** A mutant calls this in its loops and methods, and is stopped when its budget runs out. */
    public static boolean robovac_step() {
        if (--stepsLeft < 0) {
            throw STOPPED;
        }
        return true;
    }

    /** A mutant calls this with its robot's cell. */
    public static boolean robovac_at(long row, long col) {
        int[] last = path.isEmpty() ? null : path.get(path.size() - 1);
        if ((last == null || last[0] != row || last[1] != col) && path.size() < LONGEST_PATH) {
            path.add(new int[] {(int) row, (int) col});
        }
        return false;
    }

    /** Stands in for System.exit. */
    public static void robovac_exit(int code) {
        throw code == 0 ? EXITED : STOPPED;
    }

    /** Stands in for Thread, which programs use to get a larger stack. It runs its task when started. */
    public static class InlineThread extends Thread {
        public InlineThread(ThreadGroup group, Runnable task, String name, long stackBytes) {
            super(task);
        }

        public InlineThread(Runnable task) {
            super(task);
        }

        @Override
        public void start() {
            run();
        }
    }

    /** Stands in for Java 25's IO, which would go on reading the first room's input. */
    public static final class IO {
        public static String readln() {
            StringBuilder line = new StringBuilder();
            for (int letter; (letter = input.read()) != '\n'; line.append((char) letter)) {
                if (letter < 0) {
                    return null;
                }
            }
            return line.toString();
        }

        public static void print(Object text) {
            System.out.print(text);
        }

        public static void println(Object text) {
            System.out.println(text);
        }

        public static void println() {
            System.out.println();
        }
    }

    /** Starts to serve mutants whose main is in mainClass. This class's own files are in the folder classPath. */
    public static void start(String mainClass, String classPath) {
        options = Arrays.asList("-cp", classPath, "-proc:none", "-g:none", "-nowarn", "-Xmaxerrs", "100000",
                "-XDshould-stop.ifError=FLOW", "-XDstringConcat=inline");
        new Thread(null, () -> serve(mainClass), "main", STACK_BYTES).start();
    }

    /** Answers requests until standard input is closed. */
    private static void serve(String mainClass) {
        DataInputStream requests = new DataInputStream(System.in);
        PrintStream replies = System.out;
        try {
            for (int length; (length = RobovacHost.readLength(requests)) >= 0;) {
                byte[] bytes = new byte[length];
                requests.readFully(bytes);
                String request = new String(bytes, StandardCharsets.UTF_8);
                if (request.startsWith(JAVAC)) {
                    replies.print(COMPILER.run(null, null, null, request.substring(JAVAC.length()).split("\0")) + " 0 0\n");
                } else {
                    String reply = runBatch(mainClass, request);
                    replies.print("0 " + reply.length() + " 0\n" + reply);
                }
                replies.flush();
            }
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    /** Runs the mutants of a request, and returns a line for each. */
    private static String runBatch(String mainClass, String request) throws IOException {
        Iterator<String> fields = Arrays.asList(request.split("\0")).iterator();
        int scoredCases = Integer.parseInt(fields.next());
        List<TestCase> cases = new ArrayList<>();
        for (int count = Integer.parseInt(fields.next()); count > 0; count--) {
            cases.add(new TestCase(Long.parseLong(fields.next()), fields.next(), fields.next()));
        }
        List<Mutant> mutants = new ArrayList<>();
        while (fields.hasNext()) {
            mutants.add(new Mutant("mutant" + mutants.size(), fields.next()));
        }
        List<Mutant> built = compile(mutants);
        StringBuilder reply = new StringBuilder();
        for (Mutant mutant : mutants) {
            reply.append(built.contains(mutant) ? runMutant(mutant, mainClass, cases, scoredCases) : "x").append('\n');
        }
        return reply.toString();
    }

    /** Compiles the mutants, dropping any that has an error until the rest succeed. Returns those that compiled. */
    private static List<Mutant> compile(List<Mutant> mutants) {
        List<Mutant> kept = new ArrayList<>(mutants);
        classFiles.clear();
        while (!kept.isEmpty()) {
            DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
            if (COMPILER.getTask(null, FILES, diagnostics, options, null, kept).call()) {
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

    /**
     * Returns a mutant's line of the reply: its runs, or "!" and a name that it may not use.
     * The scored test cases are always run, and the rest only while none has failed.
     */
    private static String runMutant(Mutant mutant, String mainClass, List<TestCase> cases, int scoredCases)
            throws IOException {
        for (Map.Entry<String, byte[]> file : classFiles.entrySet()) {
            boolean isOwn = file.getKey().startsWith(mutant.name + ".");
            String refused = isOwn ? RobovacConfinement.refusedIn(file.getValue()) : null;
            if (refused != null) {
                return "!" + refused;
            }
        }
        StringBuilder runs = new StringBuilder();
        boolean hasFailed = false;
        for (int index = 0; index < cases.size() && (index < scoredCases || !hasFailed); index++) {
            TestCase testCase = cases.get(index);
            stepsLeft = testCase.steps;
            path.clear();
            String end = run(mutant.name + "." + mainClass, testCase.input);
            hasFailed |= !end.equals(testCase.answer);
            runs.append(index > 0 ? ";" : "").append(end);
            if (index < scoredCases) {
                for (int[] cell : path) {
                    runs.append(' ').append(cell[0]).append(' ').append(cell[1]);
                }
            }
        }
        return runs.toString();
    }

    /** Runs a mutant. Returns the number that it printed, or how else it ended. */
    private static String run(String mainClass, String room) {
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        input = new ByteArrayInputStream(room.getBytes(StandardCharsets.US_ASCII));
        System.setIn(input);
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
            callMain(new MutantLoader().loadClass(mainClass));
        } catch (InvocationTargetException thrown) {
            if (thrown.getCause() != EXITED) {
                return stepsLeft < 0 ? "endless" : "crashed";
            }
        } catch (ReflectiveOperationException | RuntimeException | Error failure) {
            return "crashed";
        }
        String answer = printed.toString().trim();
        return NUMBER.matcher(answer).matches() ? answer : "none";
    }

    /** Calls main. From Java 25 that need not be static, and need not have a parameter. */
    private static void callMain(Class<?> program) throws ReflectiveOperationException {
        Method main;
        try {
            main = program.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException hasNoParameter) {
            main = program.getDeclaredMethod("main");
        }
        main.setAccessible(true);
        Object instance = null;
        if (!Modifier.isStatic(main.getModifiers())) {
            Constructor<?> constructor = program.getDeclaredConstructor();
            constructor.setAccessible(true);
            instance = constructor.newInstance();
        }
        main.invoke(instance, main.getParameterCount() == 0 ? new Object[0] : new Object[] {new String[0]});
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
        private final String text;

        Mutant(String name, String text) {
            super(URI.create("memory:/" + name + ".java"), Kind.SOURCE);
            this.name = name;
            this.text = "package " + name + "; import static robovac.warm.RobovacBatch.*;"
                    + (text.contains("class IO") ? "" : "import robovac.warm.RobovacBatch.IO;")
                    + text.replace("System.exit", "robovac_exit").replace("new Thread(", "new InlineThread(");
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
        MutantLoader() {
            super(RobovacBatch.class.getClassLoader());
        }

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
