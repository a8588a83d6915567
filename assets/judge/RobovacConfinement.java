package robovac.warm;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Restricts a mutant of a Java program to computing, reading its input and printing.
 *
 * <p>A field or method is plain if it can do no more than that. A class file lists every field and method that its code
 * can use, so it is enough to check that each one in that list is plain.
 */
final class RobovacConfinement {
    /** Everything in these classes is plain. The mutant's own classes and arrays come first. */
    private static final String CLASSES = "mutant\\d+/.+|\\[.+|robovac/warm/RobovacBatch(\\$IO)?"
            + "|java/(\\w+/\\w*(Exception|Error)"
            + "|lang/(Object|String|StringBuilder|StringBuffer|CharSequence|Integer|Long|Short|Byte|Boolean|Character"
            + "|Double|Float|Number|Math|Enum|Record|Comparable|Iterable|AutoCloseable|Runnable|Throwable"
            + "|invoke/(LambdaMetafactory|StringConcatFactory)|runtime/\\w+)"
            + "|io/((Buffered|InputStream|String)?Reader|(Buffered|OutputStream|String)?Writer"
            + "|(Buffered|ByteArray|Data)?(In|Out)putStream|StreamTokenizer)"
            + "|util/((Array|Linked)?List|(Array)?Deque|(Priority)?Queue|Stack|Vector|(Linked)?Hash(Map|Set)"
            + "|(Tree|Enum)?(Map|Set)|(Abstract)?Map\\$\\w+|Collections?|Arrays|(List)?Iterator|Comparator|Objects"
            + "|Optional\\w*|Scanner|String(Tokenizer|Joiner)|BitSet|Date|Locale|Random|(function|regex|stream)/.+"
            + "|concurrent/(TimeUnit|atomic/.+))"
            + "|math/Big\\w+|nio/charset/(Standard)?Charsets?|time/(Duration|Instant|Local\\w+)|awt/Point)";
    /** Only these members of their classes are plain. Others can open a file, start a program or use reflection. */
    private static final String MEMBERS = "java/io/Print(Writer|Stream)\\.(\\w+:|<init>:\\(Ljava/io/(Writer|OutputStream);)"
            + "|java/lang/(System\\.(in|out|err|arraycopy|currentTimeMillis|nanoTime|lineSeparator|getProperty|getenv|gc)"
            + "|Runtime\\.(getRuntime|totalMemory|freeMemory|maxMemory|gc)|Thread\\.(sleep|start|join)"
            + "|Class\\.(desiredAssertionStatus|getName|getSimpleName)):"
            + "|robovac/warm/RobovacBatch\\$InlineThread\\.(<init>|start|join):";
    private static final Pattern PLAIN = Pattern.compile("(" + CLASSES + ")\\.|" + MEMBERS);

    // These are the tags of the constant pool's entries, from the Java Virtual Machine Specification, 4.4.
    private static final int TEXT = 1, LONG = 5, DOUBLE = 6, CLASS = 7, STRING = 8, FIELD = 9, INTERFACE_METHOD = 11;
    private static final int METHOD_HANDLE = 15, METHOD_TYPE = 16;
    private static final int BYTES_BEFORE_THE_POOL = 8;

    /** Returns the first thing that the class uses and is not plain, such as "File" or "Runtime.exec", or else null. */
    static String refusedIn(byte[] classFile) throws IOException {
        DataInputStream pool = new DataInputStream(new ByteArrayInputStream(classFile));
        pool.skipBytes(BYTES_BEFORE_THE_POOL);
        int count = pool.readUnsignedShort();
        String[] texts = new String[count];
        // Most entries hold one or two indices of other entries.
        int[] firsts = new int[count];
        int[] seconds = new int[count];
        List<Integer> members = new ArrayList<>();
        for (int entry = 1; entry < count; entry++) {
            int tag = pool.readUnsignedByte();
            if (tag == TEXT) {
                texts[entry] = pool.readUTF();
            } else if (tag == LONG || tag == DOUBLE) {
                pool.readLong();
                // These take the place of two entries.
                entry++;
            } else if (tag == METHOD_HANDLE) {
                pool.skipBytes(3);
            } else if (tag == CLASS || tag == STRING || tag == METHOD_TYPE) {
                firsts[entry] = pool.readUnsignedShort();
            } else {
                firsts[entry] = pool.readUnsignedShort();
                seconds[entry] = pool.readUnsignedShort();
            }
            if (FIELD <= tag && tag <= INTERFACE_METHOD) {
                members.add(entry);
            }
        }
        for (int member : members) {
            int classEntry = firsts[member];
            int nameAndTypeEntry = seconds[member];
            String owner = texts[firsts[classEntry]];
            String name = texts[firsts[nameAndTypeEntry]];
            String type = texts[seconds[nameAndTypeEntry]];
            if (!PLAIN.matcher(owner + "." + name + ":" + type).lookingAt()) {
                String simpleName = owner.substring(owner.lastIndexOf('/') + 1);
                return name.equals("<init>") ? simpleName : simpleName + "." + name;
            }
        }
        return null;
    }
}
