package bs_one;

import java.io.*;
import java.nio.file.*;
import java.util.Scanner;

/** Gives the judge's board to a copy of a program that has one written in its source. */
public class BsBoard {
    public static String text() {
        try {
            return new String(Files.readAllBytes(Paths.get("input.txt")));
        } catch (IOException problem) {
            throw new UncheckedIOException(problem);
        }
    }

    public static int[][] rows() {
        Scanner numbers = new Scanner(text());
        int side = numbers.nextInt();
        int[][] rows = new int[side][side];
        for (int[] row : rows)
            for (int col = 0; col < side; col++) row[col] = numbers.nextInt();
        return rows;
    }
}
