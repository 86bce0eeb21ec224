// Runs a batch of jobs before the program starts, each in a process of its own. The batch is
// described in mod.rs. It is C++98, and uses few names, since the program's globals may hide them.
#include <ctype.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifdef _WIN32
#include <process.h>
#include <windows.h>
#else
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

enum { SITES = 1 /* sites */, OUT_OF_FUEL = 86, LONGEST_NAME = 256, LONGEST_JOB = 4096 };
static const char OUTPUT[] = "jumpmaze.output", COUNTS[] = "jumpmaze.counts";

struct Probe {
    double fuel;
    char file[32];
    char *text, *expected;
};

static unsigned long counts[SITES + 1];
static double fuel;
static int switches;

static void save_counts() {
    FILE *file = switches == 0 ? fopen(COUNTS, "w") : NULL;
    if (!file) return;
    for (int site = 0; site <= SITES; site++) fprintf(file, " %lu", counts[site]);
    fclose(file);
}

static void give_up(int) {
    save_counts();
    _exit(OUT_OF_FUEL);
}

#ifndef _WIN32
// What is left of the fuel is counted after the last site.
static void run_out(int) {
    counts[SITES] = (unsigned long)fuel + 1;
    give_up(0);
}
#endif

extern "C" {
int jumpmaze_chosen[SITES + 1];

int jumpmaze_at(int site) {
    counts[site]++;
    if (--fuel < 0) give_up(0);
    return jumpmaze_chosen[site];
}
}

// `task` is the input's file, the fuel, and the switches. The program starts once this returns.
static void become(char *task) {
    char *rest = strchr(task, ' ');
    *rest++ = 0;
    fuel = strtod(rest, &rest);
    switches = strtol(rest, &rest, 10);
    for (int each = 0; each < switches; each++) {
        int site = strtol(rest, &rest, 10);
        jumpmaze_chosen[site] = strtol(rest, &rest, 10);
    }
    if (!freopen(task, "r", stdin) || !freopen(OUTPUT, "w", stdout)) _exit(OUT_OF_FUEL);
    fclose(stderr);
    atexit(save_counts);
    if (switches == 0) signal(SIGSEGV, give_up), signal(SIGABRT, give_up);
#ifndef _WIN32
    // For a loop inside the library, which uses no fuel.
    long micros = 300000 + (long)(fuel / 50);
    struct itimerval limit = {{0, 0}, {micros / 1000000, (int)(micros % 1000000)}};
    signal(SIGPROF, run_out);
    setitimer(ITIMER_PROF, &limit, NULL);
#endif
}

enum Ending { IS_CHILD, ENDED, CRASHED };

static Ending run(char *task) {
#ifdef _WIN32
    static char variable[2 * LONGEST_JOB];
    sprintf(variable, "JUMPMAZE_TASK=%s", task);
    _putenv(variable);
    // The path may have letters that the system's code page lacks.
    static wchar_t path[LONGEST_JOB];
    GetModuleFileNameW(NULL, path, LONGEST_JOB);
    int code = (int)_wspawnl(_P_WAIT, path, L"solution", (wchar_t *)NULL);
    return code >= 0 && code < 256 && code != OUT_OF_FUEL ? ENDED : CRASHED;
#else
    int status = 0, child = fork();
    if (child == 0) {
        become(task);
        return IS_CHILD;
    }
    bool has_ended = child > 0 && waitpid(child, &status, 0) == child && WIFEXITED(status);
    return has_ended && WEXITSTATUS(status) != OUT_OF_FUEL ? ENDED : CRASHED;
#endif
}

static void write_file(const char *name, const char *text) {
    remove(name);
    FILE *file = fopen(name, "wb");
    if (!file) return;
    fputs(text, file);
    fclose(file);
}

// Whether the file holds just these words, which have single spaces between them.
static bool holds(const char *name, const char *words) {
    FILE *file = fopen(name, "rb");
    if (!file) return false;
    const char *next = words;
    bool follows_space = false, is_same = true;
    for (int byte; is_same && (byte = getc(file)) != EOF; follows_space = isspace(byte)) {
        if (isspace(byte)) continue;
        if (follows_space && next > words) is_same = *next++ == ' ';
        is_same = is_same && *next && *next++ == (char)byte;
    }
    fclose(file);
    return is_same && !*next;
}

static char *take(char *&batch, size_t bytes) {
    char *text = (char *)calloc(bytes + 1, 1);
    memcpy(text, batch, bytes);
    batch += bytes;
    return text;
}

static char *take_line(char *&batch) {
    char *line = batch;
    batch = strchr(batch, '\n');
    *batch++ = 0;
    return line;
}

static char *read_batch() {
    size_t room = 1 << 16, size = 0;
    char *batch = NULL;
    do {
        room *= 2;
        batch = (char *)realloc(batch, room + 1);
        size += fread(batch + size, 1, room - size, stdin);
    } while (size == room);
    batch[size] = 0;
    return batch;
}

__attribute__((constructor(101))) static void drive() {
    if (char *task = getenv("JUMPMAZE_TASK")) return become(task);
    char *batch = read_batch();
    const char *input = take_line(batch), *answer = take_line(batch);
    if (!strcmp(answer, "-")) answer = OUTPUT;
    int count = atoi(take_line(batch));
    Probe *probes = (Probe *)calloc(count + 1, sizeof(Probe));
    for (int place = 0; place < count; place++) {
        unsigned long text = 0, expected = 0;
        sscanf(take_line(batch), "%lf %lu %lu", &probes[place].fuel, &text, &expected);
        probes[place].text = take(batch, text);
        probes[place].expected = take(batch, expected);
    }
    while (*batch) {
        char *job = take_line(batch);
        int first = strtol(job, &job, 10), end = strtol(job, &job, 10), place = first;
        for (; place < end; place++) {
            Probe &probe = probes[place];
            if (!*probe.file) {
                sprintf(probe.file, "jumpmaze.%d", place);
                write_file(probe.file, probe.text);
            }
            if (strcmp(input, "-")) write_file(input, probe.text);
            remove(OUTPUT);
            remove(answer);
            static char task[LONGEST_NAME + LONGEST_JOB];
            sprintf(task, "%s %.0f %.4000s", probe.file, probe.fuel, job);
            Ending ending = run(task);
            if (ending == IS_CHILD) return;
            if (ending == CRASHED || !holds(answer, probe.expected)) break;
        }
        static char counted[24 * (SITES + 1) + 1];
        FILE *file = fopen(COUNTS, "r");
        counted[file ? fread(counted, 1, sizeof counted - 1, file) : 0] = 0;
        if (file) fclose(file), remove(COUNTS);
        fprintf(stderr, "jumpmaze %d%s .\n", place - first, counted);
        fflush(stderr);
    }
    _exit(0);
}
