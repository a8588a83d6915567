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
 * Compiles the changed copies of a program together, a package each, and runs each in one room after another until it fails.
 *
 * <p>The argument is the class with main. RobovacConfinement says what a copy may use.
 * src/judge/runners/mod.rs gives the requests and replies.
 */
public final class RobovacBatch {
    private static final int ENOUGH_PASSERS = 3;
    private static final int MOST_OUTPUT = 64;
    private static final long STACK_BYTES = 64L << 20;
    private static final List<String> OPTIONS = Arrays.asList("-proc:none", "-g:none", "-nowarn", "-Xmaxerrs", "100000",
            "-XDshould-stop.ifError=FLOW", "-XDstringConcat=inline");
    private static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();
    private static final JavaFileManager FILES = new InMemory(COMPILER.getStandardFileManager(null, null, null));
    /** These are made once, as filling in a deep stack trace would take longer than a room does. */
    private static final Error STOPPED = new Error();
    private static final Error EXITED = new Error();

    private static final Map<String, byte[]> classFiles = new HashMap<>();
    private static long stepsLeft;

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

    private static void serve(String mainClass) {
        DataInputStream requests = new DataInputStream(System.in);
        PrintStream replies = System.out;
        try {
            for (int length; (length = RobovacHost.readLength(requests)) >= 0;) {
                byte[] request = new byte[length];
                requests.readFully(request);
                String reply = sift(mainClass, new String(request, StandardCharsets.UTF_8));
                replies.print("0 " + reply.length() + " 0\n" + reply);
                replies.flush();
            }
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    private static String sift(String mainClass, String request) throws IOException {
        Iterator<String> fields = Arrays.asList(request.split("\0")).iterator();
        List<String[]> rooms = new ArrayList<>();
        for (int count = Integer.parseInt(fields.next()); count > 0; count--) {
            rooms.add(new String[] {fields.next(), fields.next(), fields.next()});
        }
        List<Copy> copies = new ArrayList<>();
        while (fields.hasNext()) {
            copies.add(new Copy("copy" + copies.size(), Integer.parseInt(fields.next()), fields.next()));
        }
        List<Copy> built = compile(copies);
        StringBuilder reply = new StringBuilder();
        int passers = 0;
        for (Copy copy : copies) {
            String marks = built.contains(copy) ? marksOf(copy, mainClass, rooms) : "x";
            reply.append(marks).append('\n');
            if (marks.length() == rooms.size() && !marks.contains("0") && ++passers == ENOUGH_PASSERS) {
                break;
            }
        }
        return reply.toString();
    }

    /** Gives those that compile. */
    private static List<Copy> compile(List<Copy> copies) {
        List<Copy> kept = new ArrayList<>(copies);
        classFiles.clear();
        while (!kept.isEmpty()) {
            DiagnosticCollector<JavaFileObject> said = new DiagnosticCollector<>();
            if (COMPILER.getTask(null, FILES, said, OPTIONS, null, kept).call()) {
                break;
            }
            int before = kept.size();
            for (Diagnostic<? extends JavaFileObject> diagnostic : said.getDiagnostics()) {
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

    private static String marksOf(Copy copy, String mainClass, List<String[]> rooms) throws IOException {
        for (Map.Entry<String, byte[]> file : classFiles.entrySet()) {
            String refused = file.getKey().startsWith(copy.name + ".") ? RobovacConfinement.refusedIn(file.getValue()) : null;
            if (refused != null) {
                return "!" + refused;
            }
        }
        StringBuilder marks = new StringBuilder();
        for (String[] room : rooms) {
            if (marks.length() >= copy.scoredRooms && marks.indexOf("0") >= 0) {
                break;
            }
            stepsLeft = Long.parseLong(room[0]);
            marks.append(room[1].equals(printedBy(copy.name + "." + mainClass, room[2])) ? '1' : '0');
        }
        return marks.toString();
    }

    /** Null if it does not come to its end. */
    private static String printedBy(String mainClass, String room) {
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        System.setIn(new ByteArrayInputStream(room.getBytes(StandardCharsets.US_ASCII)));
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
            Method main = new CopyLoader().loadClass(mainClass).getMethod("main", String[].class);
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

    private static final class Copy extends SimpleJavaFileObject {
        final String name;
        final int scoredRooms;
        private final String text;

        Copy(String name, int scoredRooms, String text) {
            super(URI.create("memory:/" + name + ".java"), Kind.SOURCE);
            this.name = name;
            this.scoredRooms = scoredRooms;
            this.text = "package " + name + "; import static robovac.warm.RobovacBatch.*;"
                    + text.replace("System.exit", "robovac_exit");
        }

        @Override
        public CharSequence getCharContent(boolean ignoresErrors) {
            return text;
        }

        @Override
        public boolean isNameCompatible(String simpleName, Kind kind) {
            return !simpleName.endsWith("-info");
        }
    }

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

    private static final class CopyLoader extends ClassLoader {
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
