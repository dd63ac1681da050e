package bs_one;

/** Gives one reader of each kind to a copy of a program that makes several. */
public class BsOne {
    public static final java.util.Scanner Scanner = new java.util.Scanner(System.in);
    public static final java.io.BufferedReader BufferedReader =
        new java.io.BufferedReader(new java.io.InputStreamReader(System.in));
}
