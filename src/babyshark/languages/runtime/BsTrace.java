package bs_trace;

import java.io.*;
import java.lang.reflect.*;
import java.nio.file.*;
import java.util.*;

/**
 * This class is built with a traced Java program, and logs what the program does. It must build with Java 8.
 *
 * The program has been given probes: numbered calls of this class around its expressions and in its loops. For an
 * experiment, a probe can also hand the program another value. tracing/recording.py describes the two files.
 */
public class BsTrace extends Thread {
    static final int NO_NUMBER = -1000000000;  // after a lone field, so that its object is not taken for a number
    static final int MOST_ITEMS = 8;  // a longer array is a queue or a row of the board, and not a cell's coordinates
    static final StringBuilder lines = new StringBuilder();
    static final List<Overwrite> overwrites = new ArrayList<>();
    static int mostIterations, eventsLeft, mostPerProbe, resetProbe, edit;
    static int iterations;
    static int nextReport = 256;  // it doubles, so that a few reports show which loop keeps running in a hang
    static int[] counts, written;
    static OutputStream events;

    static class Overwrite {
        int probe, index, firing, number;
    }

    static {
        try {
            readOptions(new StringTokenizer(new String(Files.readAllBytes(Paths.get("trace-options")))));
            events = new FileOutputStream("events");
        } catch (IOException problem) {
            throw new UncheckedIOException(problem);
        }
        // Warm.java runs it, where the JVM does not end with the program.
        if (System.getProperties().replace("babyshark.atEnd", new BsTrace()) == null)
            Runtime.getRuntime().addShutdownHook(new BsTrace());
    }

    static void readOptions(StringTokenizer options) {
        counts = new int[next(options)];
        written = new int[counts.length];
        mostIterations = next(options);
        eventsLeft = next(options);
        mostPerProbe = next(options);
        resetProbe = next(options);
        edit = next(options);
        while (options.hasMoreTokens()) {
            Overwrite overwrite = new Overwrite();
            overwrite.probe = next(options);
            overwrite.index = next(options);
            overwrite.firing = next(options);
            overwrite.number = next(options);
            overwrites.add(overwrite);
        }
    }

    static int next(StringTokenizer options) { return Integer.parseInt(options.nextToken()); }

    /** Returns the number of the edit to make, in a copy that holds many. */
    public static int edit() { return edit; }

    public static int value(int probe, int value) { return (int) value(probe, (long) value); }
    public static byte value(int probe, byte value) { return (byte) value(probe, (long) value); }
    public static short value(int probe, short value) { return (short) value(probe, (long) value); }
    public static char value(int probe, char value) { return (char) value(probe, (long) value); }
    public static boolean value(int probe, boolean value) { return value(probe, value ? 1L : 0L) != 0; }
    public static float value(int probe, float value) { value(probe, (Object) null); return value; }
    public static double value(int probe, double value) { value(probe, (Object) null); return value; }

    public static long value(int probe, long value) {
        counts[probe]++;
        value = overwritten(probe, 0, value);
        if (isWritten(probe)) lines.append(probe).append(' ').append(value).append('\n');
        return value;
    }

    @SuppressWarnings("unchecked")
    public static <T> T value(int probe, T value) {
        if (value instanceof Integer) {  // the same object unless it is overwritten, since == tells them apart
            int number = value(probe, ((Integer) value).intValue());
            return value.equals(number) ? value : (T) Integer.valueOf(number);
        }
        counts[probe]++;
        boolean isWritten = isWritten(probe);
        if (isWritten || !overwrites.isEmpty()) {
            StringBuilder numbers = numbersIn(probe, value);
            if (isWritten) lines.append(probe).append(numbers).append('\n');
        }
        return value;
    }

    /** Returns the numbers in a short array or in an object's fields, which it overwrites in place if asked. */
    static StringBuilder numbersIn(int probe, Object value) {
        StringBuilder numbers = new StringBuilder();
        int index = 0;
        try {
            if (value instanceof int[]) {
                int[] items = (int[]) value;
                if (items.length > MOST_ITEMS) return numbers;
                for (; index < items.length; index++) {
                    items[index] = (int) overwritten(probe, index, items[index]);
                    numbers.append(' ').append(items[index]);
                }
            } else if (value != null) {
                for (Field field : value.getClass().getDeclaredFields()) {
                    if (field.getType() != int.class || Modifier.isStatic(field.getModifiers())) continue;
                    if (value.getClass().getClassLoader() != null) field.setAccessible(true);
                    int number = (int) overwritten(probe, index++, field.getInt(value));
                    if (number != field.getInt(value)) field.setInt(value, number);
                    numbers.append(' ').append(number);
                }
            }
        } catch (ReflectiveOperationException | RuntimeException hidden) {
            return new StringBuilder();  // a library's private fields
        }
        return index == 1 ? numbers.append(' ').append(NO_NUMBER) : numbers;
    }

    static long overwritten(int probe, int index, long value) {
        for (Overwrite asked : overwrites) {
            boolean isDue = asked.firing == 0 || asked.firing == counts[probe];
            if (asked.probe == probe && asked.index == index && isDue) return asked.number;
        }
        return value;
    }

    static boolean isWritten(int probe) {
        if (probe == resetProbe) Arrays.fill(written, 0);
        if (eventsLeft == 0 || written[probe] >= mostPerProbe) return false;
        written[probe]++;
        if (--eventsLeft == 0) lines.append("full\n");
        return eventsLeft > 0;
    }

    public static void loop(int probe) {
        counts[probe]++;
        if (isWritten(probe)) lines.append(probe).append('\n');
        if (++iterations == nextReport) {
            nextReport *= 2;
            report();
        }
        if (iterations < mostIterations) return;
        lines.append("cut\n");
        throw new Error("cut");
    }

    static synchronized void report() {
        lines.append("counts");
        for (int count : counts) lines.append(' ').append(count);
        try {
            events.write(lines.append('\n').toString().getBytes());
        } catch (IOException problem) {
            throw new UncheckedIOException(problem);
        }
        lines.setLength(0);
    }

    public void run() {
        report();
        try {
            events.close();
        } catch (IOException problem) {
            throw new UncheckedIOException(problem);
        }
    }
}
