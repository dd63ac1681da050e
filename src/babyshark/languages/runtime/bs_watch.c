/* Writes down what a watched C or C++ program does, as observe/recording.py describes. It builds as either. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include "bs_watch.h"

enum { LAST_INTEGER_CLASS = 4, STRUCT_CLASS = 12, MOST_OVERWRITES = 256 };
volatile int bs_line = -1;
static FILE *events;
static int probes, most_turns, most_events, cap, tick, focus, turns, next_report = 256;
static int *counts, *written, overwrites[MOST_OVERWRITES][4], overwrite_count;

static void report(void) {
    fputs("counts", events);
    for (int probe = 0; probe < probes; probe++) fprintf(events, " %d", counts[probe]);
    fputc('\n', events);
    fflush(events);
}

/* In a copy that holds many edits, the one to make. */
int bs_edit(void) { return focus; }

static void end_with(const char *format, int number, int exit_code) {
    fprintf(events, format, number);
    fflush(events);
    _Exit(exit_code);
}

static void crashed(int signal_number) {
    report();
    end_with("crash %d\n", bs_line, 128 + signal_number);
}

__attribute__((constructor(101))) static void start(void) {
    FILE *settings = fopen("watching", "rb");
    fscanf(settings, "%d %d %d %d %d %d", &probes, &most_turns, &most_events, &cap, &tick, &focus);
    for (int *to = overwrites[0]; overwrite_count < MOST_OVERWRITES; to = overwrites[++overwrite_count])
        if (fscanf(settings, "%d %d %d %d", to, to + 1, to + 2, to + 3) < 4) break;
    events = fopen("events", "wb");
    counts = (int *)calloc(probes, sizeof(int)), written = (int *)calloc(probes, sizeof(int));
    atexit(report);
    signal(SIGSEGV, crashed), signal(SIGABRT, crashed), signal(SIGILL, crashed), signal(SIGFPE, crashed);
#ifdef SIGBUS /* On macOS a bad address can be a bus error, and on ARM a failed check is a trap. */
    signal(SIGBUS, crashed), signal(SIGTRAP, crashed);
#endif
}

/* A small struct is read as the ints that it is made of. */
static void write_numbers(const void *value, unsigned long long size, int type_class) {
    int numbers[8];
    long long wide = 0;
    if (type_class == STRUCT_CLASS && size > sizeof(int) && size <= sizeof numbers) {
        memcpy(numbers, value, size);
        for (unsigned part = 0; part < size / sizeof(int); part++) fprintf(events, " %d", numbers[part]);
    } else if (type_class <= LAST_INTEGER_CLASS && size && size <= sizeof wide) {
        memcpy(&wide, value, size);
        /* Whether a narrow number has a sign is not known here, so one that might be negative is not reported. */
        if (size >= sizeof(int) || wide >> (8 * size - 1) == 0) fprintf(events, " %.0f", size == sizeof(int) ? (int)wide : (double)wide);
    }
}

void bs_note(int probe, const volatile void *value, unsigned long long size, int type_class) {
    unsigned width = size && size < sizeof(int) ? size : sizeof(int); /* of one part; a bool has one byte */
    counts[probe]++;
    for (int at = 0; at < overwrite_count; at++) {
        int *order = overwrites[at];
        if (order[0] == probe && (!order[2] || order[2] == counts[probe]) && (order[1] + 1) * width <= size)
            memcpy((char *)value + order[1] * width, order + 3, width);
    }
    if (probe == tick) memset(written, 0, probes * sizeof(int));
    if (!most_events || (written[probe] >= cap && (tick < 0 || counts[tick] != focus))) return;
    written[probe]++;
    if (--most_events) fprintf(events, "%d", probe), write_numbers((const void *)value, size, type_class);
    fputs(most_events ? "\n" : "full\n", events);
}

void bs_turn(int probe) {
    bs_note(probe, 0, 0, 0);
    if (++turns == next_report) next_report *= 2, report();
    if (turns >= most_turns) end_with("cut %d\n", turns, 1);
}

void bs_go_back(const int *line) { bs_line = *line; }
