import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Paths;
import javax.tools.ToolProvider;

/**
 * Compiles RobovacBatch and runs it, in one virtual machine. Most of a first compilation goes on loading the compiler,
 * which is then ready for the mutants.
 *
 * <p>The argument is the class with the program's main.
 */
public final class RobovacStart {
    public static void main(String[] arguments) throws Exception {
        // Several of these may start at once, so each has a folder of its own.
        String classes = Files.createTempDirectory(Paths.get(""), "classes").toString();
        ToolProvider.getSystemJavaCompiler().run(null, null, null, "-proc:none", "-XDstringConcat=inline", "-d", classes,
                "RobovacHost.java", "RobovacBatch.java", "RobovacConfinement.java");
        ClassLoader loader = new URLClassLoader(new URL[] {new File(classes).toURI().toURL()});
        Class<?> batch = loader.loadClass("robovac.warm.RobovacBatch");
        batch.getMethod("start", String.class, String.class).invoke(null, arguments[0], classes);
    }
}
