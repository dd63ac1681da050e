package babyshark;

import java.io.*;
import java.lang.reflect.*;
import java.net.*;
import java.util.*;
import java.util.jar.JarFile;

/**
 * Runs a program on many inputs in one JVM, with new classes, streams and properties for each. Java 8 builds it.
 * Arguments: its folder or jar, and its main class or "-". Each line on standard input asks for a run, whose
 * streams are the files ../stdin, ../stdout and ../stderr. The reply is its exit code. To end without a reply
 * leaves that run to a fresh process.
 */
public class Warm extends Thread {
    static File classes;
    static String entry;
    volatile int exitCode = 1;

    Warm(ThreadGroup group) { super(group, "main"); }

    public static void main(String[] arguments) throws Exception {
        classes = new File(arguments[0]);
        entry = !arguments[1].equals("-") ? arguments[1]
            : new JarFile(classes).getManifest().getMainAttributes().getValue("Main-Class");
        InputStream requests = System.in;
        PrintStream replies = System.out;
        Properties properties = System.getProperties();
        Locale locale = Locale.getDefault();
        replies.println("ready");
        while (requests.read() >= 0) {
            ThreadGroup group = new ThreadGroup("program");
            Warm run = new Warm(group);
            try (InputStream in = new FileInputStream("../stdin");
                 OutputStream out = new FileOutputStream("../stdout", true);
                 OutputStream err = new FileOutputStream("../stderr", true)) {
                System.setProperties((Properties) properties.clone());
                System.setProperty("babyshark.atEnd", "");
                Locale.setDefault(locale);
                System.setIn(new BufferedInputStream(in));
                System.setOut(new PrintStream(new BufferedOutputStream(out), true, "UTF-8"));
                System.setErr(new PrintStream(err, true, "UTF-8"));
                run.start();
                run.join();
                Object atEnd = System.getProperties().get("babyshark.atEnd");  // of a traced copy
                if (atEnd instanceof Runnable) ((Runnable) atEnd).run();
            }
            if (group.activeCount() > 0) break;
            replies.println(run.exitCode);
        }
        Runtime.getRuntime().halt(0);
    }

    /** From JDK 25, main need not be public or static, or take arguments. */
    static void call(Class<?> owner) throws ReflectiveOperationException {
        Method main;
        try {
            main = owner.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException none) {
            main = owner.getDeclaredMethod("main");
        }
        main.setAccessible(true);
        Object instance = null;
        if (!Modifier.isStatic(main.getModifiers())) {
            Constructor<?> make = owner.getDeclaredConstructor();
            make.setAccessible(true);
            instance = make.newInstance();
        }
        main.invoke(instance, main.getParameterCount() == 0 ? new Object[0] : new Object[] {new String[0]});
    }

    public void run() {
        ClassLoader library = ClassLoader.getSystemClassLoader().getParent();
        try (URLClassLoader loader = new URLClassLoader(new URL[] {classes.toURI().toURL()}, library)) {
            call(loader.loadClass(entry));
            exitCode = 0;
        } catch (Throwable thrown) {
            (thrown.getCause() == null ? thrown : thrown.getCause()).printStackTrace();
        }
    }
}
