import java.io.FileOutputStream;
import java.io.IOException;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/**
 * Writes the recording of a Java program. It is called by probes, which robovac puts before the statements of a copy of
 * the program. It keeps to Java 8, which many learners have.
 * The format and the environment variables are described in src/judge/trace/recording.rs.
 */
final class RobovacRecorder {
    /** An array or a list is cut off after this many items. */
    private static final int MOST_ITEMS = setting("ROBOVAC_SIDE");
    /** Arrays and objects are recorded to this depth of nesting. */
    private static final int DEEPEST = 3;
    /** Matches a string that is short, and needs no escapes in JSON. */
    private static final Pattern SHORT_TEXT = Pattern.compile("[\\w .#-]{0,12}");
    private static final Map<Class<?>, List<Field>> FIELDS = new HashMap<>();
    private static final StringBuilder UNWRITTEN = new StringBuilder();

    private static FileOutputStream file;
    private static int stepsLeft = setting("ROBOVAC_STEPS");
    private static int bytesLeft = setting("ROBOVAC_BYTES");
    /** The variables as they were last recorded, so that only changes are written. */
    private static Map<String, String> view = new HashMap<>();

    private RobovacRecorder() {}

    static void enter() {
        UNWRITTEN.append(">\n");
    }

    static void leave() {
        UNWRITTEN.append("<\n");
    }

    /**
     * Records the variables in scope, and that a statement is about to run. A negative statement means the end of a
     * method. The owner is `this`, or a static method's class. Returns true, so that the call can stand before a loop's
     * condition.
     */
    static boolean at(int statement, Object owner, String[] names, Object[] locals) {
        Map<String, String> now = new HashMap<>();
        for (int index = 0; index < names.length; index++) {
            now.put(names[index], toJson(locals[index], 0));
        }
        Object instance = owner instanceof Class ? null : owner;
        Class<?> innermost = instance == null ? (Class<?>) owner : owner.getClass();
        for (Class<?> type = innermost; type != null; type = type.getEnclosingClass()) {
            for (Field field : fields(type)) {
                if (Modifier.isStatic(field.getModifiers()) || (instance != null && type == innermost)) {
                    now.putIfAbsent(field.getName(), toJson(read(field, instance), 0));
                }
            }
        }
        for (String name : view.keySet()) {
            if (!now.containsKey(name)) {
                UNWRITTEN.append('-').append(name).append('\n');
            }
        }
        for (Map.Entry<String, String> variable : now.entrySet()) {
            if (!variable.getValue().equals(view.get(variable.getKey()))) {
                UNWRITTEN.append(variable.getKey()).append('=').append(variable.getValue()).append('\n');
            }
        }
        view = now;
        UNWRITTEN.append(statement < 0 ? "." : "@" + statement).append('\n');
        write();
        return true;
    }

    /** Writes one step to the file, and ends the program if the budget of steps or bytes is spent. */
    private static void write() {
        stepsLeft--;
        bytesLeft -= UNWRITTEN.length();
        boolean isSpent = stepsLeft <= 0 || bytesLeft <= 0;
        UNWRITTEN.append(isSpent ? "!\n" : "");
        try {
            if (file == null) {
                file = new FileOutputStream(System.getenv("ROBOVAC_RECORDING"));
            }
            file.write(UNWRITTEN.toString().getBytes(StandardCharsets.UTF_8));
        } catch (IOException error) {
            Runtime.getRuntime().halt(1);
        }
        UNWRITTEN.setLength(0);
        if (isSpent) {
            Runtime.getRuntime().halt(0);
        }
    }

    /** Writes a value as JSON, with long arrays cut off. A value that cannot be shown becomes null. */
    private static String toJson(Object value, int depth) {
        if (value instanceof int[]) {
            // This is the usual row of a grid, and copying it is several times quicker than reflection.
            int[] row = (int[]) value;
            return Arrays.toString(Arrays.copyOf(row, Math.min(MOST_ITEMS, row.length)));
        } else if (value instanceof Number || value instanceof Boolean) {
            return value.toString();
        } else if (value instanceof Character) {
            return Integer.toString((Character) value);
        } else if (value instanceof Enum) {
            return Integer.toString(((Enum<?>) value).ordinal());
        } else if (value instanceof String) {
            return SHORT_TEXT.matcher((String) value).matches() ? "\"" + value + "\"" : "null";
        } else if (value == null || depth == DEEPEST) {
            return "null";
        }
        StringJoiner items = new StringJoiner(",", "[", "]");
        if (value.getClass().isArray()) {
            for (int index = 0; index < Math.min(MOST_ITEMS, Array.getLength(value)); index++) {
                items.add(toJson(Array.get(value, index), depth + 1));
            }
            return items.toString();
        } else if (value instanceof List || value instanceof Queue) {
            int count = 0;
            for (Object item : (Iterable<?>) value) {
                if (count++ == MOST_ITEMS) {
                    break;
                }
                items.add(toJson(item, depth + 1));
            }
            return items.toString();
        }
        StringJoiner members = new StringJoiner(",", "{", "}").setEmptyValue("null");
        for (Field field : fields(value.getClass())) {
            if (!Modifier.isStatic(field.getModifiers())) {
                members.add("\"" + field.getName() + "\":" + toJson(read(field, value), depth + 1));
            }
        }
        return members.toString();
    }

    /** Returns every field of the program's own classes, and the public ones of others, such as a Point's. */
    private static List<Field> fields(Class<?> type) {
        if (!FIELDS.containsKey(type)) {
            boolean isOwn = type.getClassLoader() == RobovacRecorder.class.getClassLoader();
            List<Field> fields = new ArrayList<>();
            for (Field field : isOwn ? type.getDeclaredFields() : type.getFields()) {
                if (isOwn) {
                    field.setAccessible(true);
                }
                if (!field.isSynthetic()) {
                    fields.add(field);
                }
            }
            FIELDS.put(type, fields);
        }
        return FIELDS.get(type);
    }

    private static Object read(Field field, Object instance) {
        try {
            return field.get(instance);
        } catch (IllegalAccessException error) {
            return null;
        }
    }

    private static int setting(String name) {
        return Integer.parseInt(System.getenv(name));
    }
}
