package bs_watch;

import java.io.*;
import java.lang.reflect.*;
import java.nio.file.*;
import java.util.*;

/** Writes down what a watched Java program does, as observe/recording.py describes. Java 8 builds it. */
public class BsWatch extends Thread {
    static final int NOTHING = -1000000000, FIRST_OVERWRITE = 6;
    static final StringBuilder lines = new StringBuilder();
    static int[] settings, counts, written;
    static int mostEvents, turns, nextReport = 256;
    static OutputStream events;

    static {
        try {
            String[] words = new String(Files.readAllBytes(Paths.get("watching"))).split(" ");
            settings = new int[words.length];
            for (int at = 0; at < words.length; at++) settings[at] = Integer.parseInt(words[at]);
            events = new FileOutputStream("events");
        } catch (IOException problem) {
            throw new UncheckedIOException(problem);
        }
        counts = new int[settings[0]];
        written = new int[settings[0]];
        mostEvents = settings[2];
        // Warm.java runs it, where the JVM does not end with the program.
        if (System.getProperties().replace("babyshark.atEnd", new BsWatch()) == null)
            Runtime.getRuntime().addShutdownHook(new BsWatch());
    }

    /** In a copy that holds many edits, the one to make. */
    public static int edit() { return settings[5]; }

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
        if (isWritten || settings.length > FIRST_OVERWRITE) {
            StringBuilder numbers = numbersIn(probe, value);
            if (isWritten) lines.append(probe).append(numbers).append('\n');
        }
        return value;
    }

    /** Of a short array, or of an object's fields. Overwrites them in place. */
    static StringBuilder numbersIn(int probe, Object value) {
        StringBuilder numbers = new StringBuilder();
        int part = 0;
        try {
            if (value instanceof int[]) {
                for (int[] all = (int[]) value; all.length <= 8 && part < all.length; part++)
                    numbers.append(' ').append(all[part] = (int) overwritten(probe, part, all[part]));
            } else if (value != null) {
                for (Field field : value.getClass().getDeclaredFields()) {
                    if (field.getType() != int.class || Modifier.isStatic(field.getModifiers())) continue;
                    if (value.getClass().getClassLoader() != null) field.setAccessible(true);
                    int number = (int) overwritten(probe, part++, field.getInt(value));
                    if (number != field.getInt(value)) field.setInt(value, number);
                    numbers.append(' ').append(number);
                }
            }
        } catch (ReflectiveOperationException | RuntimeException hidden) {
            return new StringBuilder();  // a library's private fields
        }
        return part == 1 ? numbers.append(' ').append(NOTHING) : numbers;
    }

    static long overwritten(int probe, int part, long value) {
        for (int at = FIRST_OVERWRITE; at < settings.length; at += 4)
            if (settings[at] == probe && settings[at + 1] == part && (settings[at + 2] == 0 || settings[at + 2] == counts[probe]))
                return settings[at + 3];
        return value;
    }

    static boolean isWritten(int probe) {
        int cap = settings[3], tick = settings[4], focus = settings[5];
        if (probe == tick) Arrays.fill(written, 0);
        if (mostEvents == 0 || (written[probe] >= cap && (tick < 0 || counts[tick] != focus))) return false;
        written[probe]++;
        if (--mostEvents == 0) lines.append("full\n");
        return mostEvents > 0;
    }

    public static void turn(int probe) {
        counts[probe]++;
        if (isWritten(probe)) lines.append(probe).append('\n');
        if (++turns == nextReport) {
            nextReport *= 2;
            report();
        }
        if (turns < settings[1]) return;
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
