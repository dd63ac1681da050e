package bs_watch;

import java.io.*;
import java.lang.reflect.*;

/** Writes down what a watched Java program does. Java 8 builds it. */
public class BsWatch {
    static long CAP, MOST_TURNS;
    static final long[] counts = new long[4096], entries = new long[256], turns = new long[256];
    static long total, nextReport = 1024;
    static OutputStream events;

    static {
        try (BufferedReader settings = new BufferedReader(new FileReader("watching"))) {
            String[] words = settings.readLine().split(" ");
            CAP = Long.parseLong(words[0]);
            MOST_TURNS = Long.parseLong(words[1]);
        } catch (IOException problem) {
            throw new UncheckedIOException(problem);
        }
        Runtime.getRuntime().addShutdownHook(new Thread() { public void run() { report(); } });
    }

    public static int value(int probe, int value) { if (counts[probe] < CAP) note(probe, value); return value; }
    public static long value(int probe, long value) { if (counts[probe] < CAP) note(probe, value); return value; }
    public static char value(int probe, char value) { return value; }
    public static <T> T value(int probe, T value) { if (counts[probe] < CAP) note(probe, value); return value; }

    public static void enter(int loop) { entries[loop]++; }

    public static void turn(int loop) {
        turns[loop]++;
        if (++total < nextReport) return;
        nextReport *= 2;
        report();
        if (total < MOST_TURNS) return;
        write(new StringBuilder("cut"));
        Runtime.getRuntime().halt(0);
    }

    static void note(int probe, Object value) {
        counts[probe]++;
        StringBuilder line = new StringBuilder("v ").append(probe);
        try {
            if (value instanceof Number) line.append(' ').append(((Number) value).longValue());
            else if (value instanceof int[] && ((int[]) value).length <= 8)
                for (int number : (int[]) value) line.append(' ').append(number);
            else for (Field field : value.getClass().getDeclaredFields())
                if (field.getType() == int.class && !Modifier.isStatic(field.getModifiers())) {
                    if (field.getDeclaringClass().getClassLoader() != null) field.setAccessible(true);
                    line.append(' ').append(field.getInt(value));
                }
        } catch (ReflectiveOperationException | RuntimeException hidden) {
            // Null, or a library's private fields: there is nothing to see.
        }
        write(line);
    }

    static void report() {
        StringBuilder line = new StringBuilder("l");
        for (int loop = 0; loop < 256; loop++) line.append(' ').append(entries[loop]).append(' ').append(turns[loop]);
        write(line);
    }

    static synchronized void write(StringBuilder line) {
        try {
            if (events == null) events = new FileOutputStream("events");
            events.write(line.append('\n').toString().getBytes());
        } catch (IOException problem) {
            throw new UncheckedIOException(problem);
        }
    }
}
