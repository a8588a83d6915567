package robovac.warm;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.File;
import java.io.IOException;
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
 * <p>Each room loads the program's classes anew, and so has its own static fields. Java's own classes cannot be made
 * afresh, so the program may use only those that keep nothing: if it reaches for another, robovac is told to start it
 * cold. src/judge/runners/processes/host.rs gives the requests and replies.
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
    /** The methods of those classes that reach what all rooms share, as a class file names them: each after its length. */
    private static final Pattern SHARED_METHODS = Pattern.compile("\1\0.(exit|console|inheritedChannel|load|forName"
            + "|set(In|Out|Err|Propert|Security)|(get|clear)Propert|parallel|finalize)", Pattern.DOTALL);
    private static final int MOST_OUTPUT = 1 << 20;
    private static final long STACK_BYTES = 64L << 20;

    /** By name. Null stands for one of Java's own. */
    private static final Map<String, byte[]> classFiles = new HashMap<>();
    private static volatile String refusal;
    private static volatile int status;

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

    private static byte[] run(String mainClass, byte[] room) throws IOException, InterruptedException {
        refusal = null;
        status = 0;
        Sink out = new Sink();
        Sink err = new Sink();
        // Like the real ones, these fail once they are closed, and are not flushed at the end.
        System.setIn(new BufferedInputStream(new ByteArrayInputStream(room)));
        System.setOut(new PrintStream(new BufferedOutputStream(out, 128), true, "UTF-8"));
        System.setErr(new PrintStream(new BufferedOutputStream(err, 128), true, "UTF-8"));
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

    /** Whether a class of Java's own keeps nothing. */
    private static boolean isPlain(String name) {
        return PLAIN_CLASSES.matcher(name).matches();
    }

    /** Whether a class of the program's calls nothing that all rooms share. */
    private static boolean isPlain(byte[] classFile) {
        return !SHARED_METHODS.matcher(new String(classFile, StandardCharsets.ISO_8859_1)).find();
    }

    /** Ends a run that needs a cold start. Catching it changes nothing, as the refusal is noted. */
    private static Error refuse(String reply) {
        if (refusal == null) {
            refusal = reply;
        }
        return new LinkageError(reply);
    }

    private static final class Sink extends ByteArrayOutputStream {
        @Override
        public synchronized void write(byte[] bytes, int from, int length) {
            if (size() > MOST_OUTPUT) {
                throw refuse("cold");
            }
            super.write(bytes, from, length);
        }
    }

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

        private static byte[] plainClassFile(String name) {
            if (isPlain(name)) {
                return null;
            }
            try {
                byte[] file = Files.readAllBytes(new File(name.replace('.', '/') + ".class").toPath());
                if (isPlain(file)) {
                    return file;
                }
            } catch (IOException notTheProgramsOwn) {
                // It is refused below.
            }
            throw refuse("never");
        }
    }
}
