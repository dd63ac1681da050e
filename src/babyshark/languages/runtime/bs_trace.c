/*
 * This file is built with a traced C or C++ program, and logs what the program does.
 *
 * The program has been given probes: numbered calls of `bs_note` for its values, and of `bs_loop` in its loops. For an
 * experiment, a probe can also overwrite a value. tracing/recording.py describes the two files.
 */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include "bs_trace.h"

enum { LAST_INTEGER_CLASS = 4, STRUCT_CLASS = 12 }; /* values of __builtin_classify_type */
enum { MOST_OVERWRITES = 256, MOST_FIELDS = 8 };

struct overwrite {
    int probe, index, firing, number;
};

volatile int bs_line = -1; /* the line that is running, for the report of a crash */
static FILE *events;
static int probe_count, most_iterations, events_left, most_per_probe, reset_probe, edit;
static struct overwrite overwrites[MOST_OVERWRITES];
static int overwrite_count;
static int *times_fired, *logged_since_reset;
static int iterations, next_report = 256; /* it doubles; the reports show which loop keeps running */

static void report(void) {
    fputs("counts", events);
    for (int probe = 0; probe < probe_count; probe++) fprintf(events, " %d", times_fired[probe]);
    fputc('\n', events);
    fflush(events);
}

static void end_with(const char *word, int number, int exit_code) {
    fprintf(events, "%s %d\n", word, number);
    fflush(events);
    _Exit(exit_code);
}

static void on_crash(int signal_number) {
    report();
    end_with("crash", bs_line, 128 + signal_number);
}

static void read_options(void) {
    FILE *file = fopen("trace-options", "rb");
    fscanf(file, "%d %d %d %d %d %d",
           &probe_count, &most_iterations, &events_left, &most_per_probe, &reset_probe, &edit);
    for (; overwrite_count < MOST_OVERWRITES; overwrite_count++) {
        struct overwrite *next = &overwrites[overwrite_count];
        if (fscanf(file, "%d %d %d %d", &next->probe, &next->index, &next->firing, &next->number) < 4) break;
    }
}

/* The priority makes it run before the program's own global constructors. */
__attribute__((constructor(101))) static void start(void) {
    read_options();
    events = fopen("events", "wb");
    times_fired = (int *)calloc(probe_count, sizeof(int));
    logged_since_reset = (int *)calloc(probe_count, sizeof(int));
    atexit(report);
    signal(SIGSEGV, on_crash);
    signal(SIGABRT, on_crash);
    signal(SIGILL, on_crash);
    signal(SIGFPE, on_crash);
#ifdef SIGBUS /* On macOS a bad address can be a bus error, and on ARM a failed check is a trap. */
    signal(SIGBUS, on_crash);
    signal(SIGTRAP, on_crash);
#endif
}

/* A small struct is read as the ints that it is made of. */
static void write_numbers(const void *value, unsigned long long size, int type_class) {
    int fields[MOST_FIELDS];
    long long wide = 0;
    if (type_class == STRUCT_CLASS && size > sizeof(int) && size <= sizeof fields) {
        memcpy(fields, value, size);
        for (unsigned index = 0; index < size / sizeof(int); index++) fprintf(events, " %d", fields[index]);
    } else if (type_class <= LAST_INTEGER_CLASS && size && size <= sizeof wide) {
        memcpy(&wide, value, size);
        /* Whether a narrow number has a sign is not known here, so one that might be negative is not reported. */
        if (size < sizeof(int) && wide >> (8 * size - 1)) return;
        fprintf(events, " %.0f", size == sizeof(int) ? (int)wide : (double)wide);
    }
}

static void overwrite_if_asked(int probe, char *value, unsigned long long size) {
    unsigned width = size && size < sizeof(int) ? size : sizeof(int); /* of one number; a bool has one byte */
    for (const struct overwrite *asked = overwrites; asked < overwrites + overwrite_count; asked++) {
        int is_due = asked->probe == probe && (!asked->firing || asked->firing == times_fired[probe]);
        if (is_due && (asked->index + 1) * width <= size) memcpy(value + asked->index * width, &asked->number, width);
    }
}

void bs_note(int probe, const volatile void *value, unsigned long long size, int type_class) {
    times_fired[probe]++;
    overwrite_if_asked(probe, (char *)value, size);
    if (probe == reset_probe) memset(logged_since_reset, 0, probe_count * sizeof(int));
    if (!events_left || logged_since_reset[probe] >= most_per_probe) return;
    logged_since_reset[probe]++;
    if (--events_left == 0) {
        fputs("full\n", events);
        return;
    }
    fprintf(events, "%d", probe);
    write_numbers((const void *)value, size, type_class);
    fputc('\n', events);
}

void bs_loop(int probe) {
    bs_note(probe, 0, 0, 0);
    if (++iterations == next_report) {
        next_report *= 2;
        report();
    }
    if (iterations >= most_iterations) end_with("cut", iterations, 1);
}

/* Returns which trial edit is switched on, for a program that has been built with many. */
int bs_edit(void) { return edit; }

/* When a function returns, the line that is running is its caller's again. */
void bs_go_back(const int *line) { bs_line = *line; }
