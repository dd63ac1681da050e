/* Writes down what a watched C or C++ program does. It builds as either. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include "bs_watch.h"

volatile int bs_place = -1;
static FILE *events;
static int counts[4096];
static long long cap, most_turns, entries[256], turns[256], total, next_report = 1024;

static void end_line(void) {
    fputc('\n', events);
    fflush(events);
}

static void report(void) {
    fputc('l', events);
    for (int loop = 0; loop < 256; loop++) fprintf(events, " %.0f %.0f", (double)entries[loop], (double)turns[loop]);
    end_line();
}

static void crashed(int signal_number) {
    fprintf(events, "\ncrash %d", bs_place);
    end_line();
    _Exit(128 + signal_number);
}

__attribute__((constructor(101))) static void start(void) {
    events = fopen("events", "wb");
    fscanf(fopen("watching", "rb"), "%lld %lld", &cap, &most_turns);
    atexit(report);
    signal(SIGSEGV, crashed), signal(SIGABRT, crashed), signal(SIGILL, crashed), signal(SIGFPE, crashed);
#ifdef SIGBUS /* On macOS a bad address can be a bus error, and on ARM a failed check is a trap. */
    signal(SIGBUS, crashed), signal(SIGTRAP, crashed);
#endif
}

/* Any small value is read as the ints that it is made of. */
void bs_note(int probe, const volatile void *value, unsigned long long size) {
    int numbers[8] = {0};
    if (counts[probe] >= cap || size > sizeof numbers) return;
    counts[probe]++;
    memcpy(numbers, (const void *)value, size);
    fprintf(events, "v %d", probe);
    for (unsigned index = 0; index * sizeof(int) < size; index++) fprintf(events, " %d", numbers[index]);
    end_line();
}

void bs_enter(int loop) { entries[loop]++; }

void bs_turn(int loop) {
    turns[loop]++;
    if (++total < next_report) return;
    next_report *= 2;
    report();
    if (total < most_turns) return;
    fputs("cut", events);
    end_line();
    _Exit(0);
}

void bs_go_back(const int *place) { bs_place = *place; }
