package robovac.warm;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Runs the class named by the first argument in one room after another, each time as if it had just started.
 *
 * <p>These runs are warm: they share one virtual machine. A cold run has a process of its own, which is slower.
 *
 * <p>Each room loads the program's classes anew, and so has its own static fields. Java's own classes cannot be loaded
 * anew, so the program may use only the plain ones, which keep no state. Otherwise this host refuses the run: it replies
 * "cold" to have this room run cold, or "never" to have every room run cold.
 * src/judge/runners/processes/host.rs describes the requests and replies.
 */
public final class RobovacHost {
    private static final Pattern PLAIN_CLASSES = Pattern.compile("java\\.(\\w+\\.\\w*(Exception|Error)"
            + "|lang\\.(Object|String|StringBuilder|StringBuffer|CharSequence|Integer|Long|Short|Byte|Boolean|Character"
            + "|Double|Float|Number|Void|Math|System|Enum|Record|Class|Comparable|Cloneable|Iterable|AutoCloseable"
            + "|Runnable|Throwable|(invoke|runtime)\\..+)"
            + "|io\\.((Buffered|InputStream)?Reader|(Buffered|OutputStream|Print)?Writer|(Buffered)?(In|Out)putStream"
            + "|PrintStream|StreamTokenizer|Serializable)"
            + "|util\\.((Array|Linked)?List|(Array)?Deque|(Priority)?Queue|Stack|Vector|(Linked)?Hash(Map|Set)"
            + "|(Tree)?(Map|Set)|Map\\$Entry|Collections?|Arrays|Iterator|Comparator|Objects|Optional\\w*|Scanner"
            + "|String(Tokenizer|Joiner)|BitSet|(function|stream)\\..+)"
            + "|awt\\.Point)");
    /**
     * Matches the methods of plain classes that reach state which all rooms share. In a class file, a name follows the
     * tag 1 and two bytes of length.
     */
    private static final Pattern SHARED_METHODS = Pattern.compile("\1\0.(console|inheritedChannel|load|forName"
            + "|set(In|Out|Err|Propert|Security)|(get|clear)Propert|parallel|finalize)", Pattern.DOTALL);
    private static final int MOST_OUTPUT = 1 << 20;
    private static final long STACK_BYTES = 64L << 20;

    /** Caches each class file by its class's name. Null stands for a class that all rooms share. */
    private static final Map<String, byte[]> classFiles = new HashMap<>();
    /** The reply to send in place of a result, once the current run has been refused. */
    private static volatile String refusal;
    private static volatile int status;
    /** The current run has called exit, so nothing more that it does counts. */
    private static volatile boolean hasExited;

    public static void main(String[] arguments) throws IOException, InterruptedException {
        DataInputStream requests = new DataInputStream(System.in);
        OutputStream replies = System.out;
        for (int length = readLength(requests); length >= 0; length = readLength(requests)) {
            byte[] room = new byte[length];
            requests.readFully(room);
            replies.write(run(arguments[0], room));
            replies.flush();
        }
    }

    /** Reads the line that gives a request's length. Returns -1 at the end of the input. */
    static int readLength(DataInputStream requests) throws IOException {
        int length = 0;
        for (int digit = requests.read(); digit != '\n'; digit = requests.read()) {
            if (digit < 0) {
                return -1;
            }
            length = 10 * length + digit - '0';
        }
        return length;
    }

    /** Runs the program with the room as its input, and returns the reply. */
    private static byte[] run(String mainClass, byte[] room) throws IOException, InterruptedException {
        refusal = null;
        status = 0;
        hasExited = false;
        Sink out = new Sink();
        Sink err = new Sink();
        // Like the real streams, these fail once they are closed, and are not flushed at the end.
        System.setIn(new BufferedInputStream(new ByteArrayInputStream(room)));
        System.setOut(new PrintStream(new BufferedOutputStream(out, 128), true, "UTF-8"));
        System.setErr(new PrintStream(new BufferedOutputStream(err, 128), true, "UTF-8"));
        SystemWithExit.in = System.in;
        SystemWithExit.out = System.out;
        SystemWithExit.err = System.err;
        Thread thread = new Thread(null, () -> callMain(mainClass), "main", STACK_BYTES);
        thread.start();
        thread.join();
        ByteArrayOutputStream reply = new ByteArrayOutputStream();
        String line = refusal != null ? refusal : status + " " + out.size() + " " + err.size();
        reply.write((line + "\n").getBytes(StandardCharsets.US_ASCII));
        if (refusal == null) {
            out.writeTo(reply);
            err.writeTo(reply);
        }
        return reply.toByteArray();
    }

    private static void callMain(String mainClass) {
        try {
            Method main = new RoomLoader().loadClass(mainClass).getMethod("main", String[].class);
            if (!Modifier.isStatic(main.getModifiers())) {
                throw refuse("never");
            }
            main.setAccessible(true);
            main.invoke(null, (Object) new String[0]);
        } catch (InvocationTargetException thrown) {
            if (hasExited) {
                return;
            }
            status = 1;
            if (thrown.getCause() instanceof Exception) {
                System.err.println(thrown.getCause());
            } else {
                // This host's own frames and memory may have made the difference.
                refuse("cold");
            }
        } catch (ReflectiveOperationException | RuntimeException | Error failure) {
            refuse("never");
        }
    }

    /** Tests whether this is one of Java's own classes that keep no state. */
    private static boolean isPlain(String name) {
        return PLAIN_CLASSES.matcher(name).matches();
    }

    /** Tests whether one of the program's classes avoids every method that reaches shared state. */
    private static boolean isPlain(byte[] classFile) {
        return !SHARED_METHODS.matcher(new String(classFile, StandardCharsets.ISO_8859_1)).find();
    }

    /** Makes a class use SystemWithExit in place of System, if it may call exit. */
    private static byte[] withoutRealExit(byte[] classFile) {
        String text = new String(classFile, StandardCharsets.ISO_8859_1);
        if (!text.contains(constant("exit"))) {
            return classFile;
        }
        String standIn = SystemWithExit.class.getName().replace('.', '/');
        return text.replace(constant("java/lang/System"), constant(standIn)).getBytes(StandardCharsets.ISO_8859_1);
    }

    /** Returns a short name as a class file holds it, after the tag 1 and two bytes of length. */
    private static String constant(String name) {
        return "\1\0" + (char) name.length() + name;
    }

    /** Notes that the run needs a cold start, and returns an error to end it. Catching that error changes nothing. */
    private static Error refuse(String reply) {
        if (refusal == null) {
            refusal = reply;
        }
        return new LinkageError(reply);
    }

    /** Stands in for System, with an exit that ends only the room. Using a member that it lacks makes the room cold. */
    public static final class SystemWithExit {
        public static InputStream in;
        public static PrintStream out;
        public static PrintStream err;

        public static void exit(int code) {
            if (code != 0) {
                throw refuse("cold");
            }
            hasExited = true;
            throw new Error();
        }

        public static String lineSeparator() {
            return System.lineSeparator();
        }
    }

    /** Collects output, up to a limit. What a finally block prints after exit is dropped, as it would never run. */
    private static final class Sink extends ByteArrayOutputStream {
        @Override
        public synchronized void write(byte[] bytes, int from, int length) {
            if (size() > MOST_OUTPUT) {
                throw refuse("cold");
            }
            if (!hasExited) {
                super.write(bytes, from, length);
            }
        }
    }

    /** Loads the program's classes anew for one room, and refuses any class that is not plain. */
    private static final class RoomLoader extends ClassLoader {
        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            Class<?> loaded = findLoadedClass(name);
            if (loaded != null) {
                return loaded;
            }
            if (!classFiles.containsKey(name)) {
                classFiles.put(name, plainClassFile(name));
            }
            byte[] file = classFiles.get(name);
            return file == null ? Class.forName(name) : defineClass(name, file, 0, file.length);
        }

        /** Returns the file of one of the program's classes, or null for a class that all rooms share. */
        private static byte[] plainClassFile(String name) {
            if (isPlain(name) || name.equals(SystemWithExit.class.getName())) {
                return null;
            }
            try {
                byte[] file = Files.readAllBytes(new File(name.replace('.', '/') + ".class").toPath());
                if (isPlain(file)) {
                    return withoutRealExit(file);
                }
            } catch (IOException notTheProgramsOwn) {
                // The class is not the program's, so it is refused below.
            }
            throw refuse("never");
        }
    }
}
