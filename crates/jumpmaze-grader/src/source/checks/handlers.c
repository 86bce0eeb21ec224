/* Linked into a program where the compiler has no sanitizer library. It reports in the
   sanitizers' words, with addresses for addr2line. It is both C and C++, for GCC 4.9 and later. */
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_FRAMES = 40 };

/* It takes little stack, as there may be little left. */
static void print(const char *text);

static void print_frame(uintptr_t address) {
    static char line[] = "jumpmaze frame 0x0000000000000000\n";
    char *digit = line + sizeof line - 2;
    for (; *--digit != 'x'; address >>= 4) *digit = "0123456789abcdef"[address & 15];
    print(line);
}

static void print_fault(const char *name) {
    print("\nERROR: jumpmaze: ");
    print(name);
    print("\n");
}

#ifdef _WIN32
#include <windows.h>

static void print(const char *text) {
    DWORD written;
    WriteFile(GetStdHandle(STD_ERROR_HANDLE), text, strlen(text), &written, NULL);
}

/* Addresses count from the start of the code, since Windows may load it anywhere. */
static void print_code_address(void *address) {
    char *base = (char *)GetModuleHandleA(NULL);
    IMAGE_NT_HEADERS *headers = (IMAGE_NT_HEADERS *)(base + ((IMAGE_DOS_HEADER *)base)->e_lfanew);
    uintptr_t offset = (char *)address - base - headers->OptionalHeader.BaseOfCode;
    if (offset < headers->OptionalHeader.SizeOfCode) print_frame(offset);
}

static void print_callers_and_exit(void) {
    static void *frames[MOST_FRAMES];
    int count, i;
    count = CaptureStackBackTrace(0, MOST_FRAMES, frames, NULL);
    /* A return address is just past its call. */
    for (i = 0; i < count; i++) print_code_address((char *)frames[i] - 1);
    TerminateProcess(GetCurrentProcess(), 3);
}

static LONG WINAPI on_exception(EXCEPTION_POINTERS *exception) {
    switch (exception->ExceptionRecord->ExceptionCode) {
    case EXCEPTION_STACK_OVERFLOW: print_fault("stack-overflow"); break;
    case EXCEPTION_ACCESS_VIOLATION: print_fault("SEGV"); break;
    case EXCEPTION_INT_DIVIDE_BY_ZERO: print_fault("FPE"); break;
    case EXCEPTION_ILLEGAL_INSTRUCTION: print_fault("ILL"); break;
    default: return EXCEPTION_CONTINUE_SEARCH;
    }
    print_code_address(exception->ExceptionRecord->ExceptionAddress);
    print_callers_and_exit();
    return EXCEPTION_CONTINUE_SEARCH;
}

static void on_abort(int number) {
    fflush(stderr);
    print_fault("ABRT");
    print_callers_and_exit();
}

__attribute__((constructor)) static void install(void) {
    /* The handler needs room when the stack is full. Old headers do not declare this function. */
    typedef BOOL(WINAPI * Guarantee)(ULONG *);
    HMODULE kernel = GetModuleHandleA("kernel32.dll");
    Guarantee guarantee = (Guarantee)GetProcAddress(kernel, "SetThreadStackGuarantee");
    ULONG room = 1 << 16;
    if (guarantee) guarantee(&room);
    AddVectoredExceptionHandler(1, on_exception);
    signal(SIGABRT, on_abort);
}
#else
#include <sys/resource.h>
#include <unwind.h>

extern char __executable_start;
static char *stack_top;
static struct rlimit stack_limit;

static void print(const char *text) { fputs(text, stderr); }

static _Unwind_Reason_Code on_frame(struct _Unwind_Context *context, void *count) {
    int is_exact = 0;
    uintptr_t address = _Unwind_GetIPInfo(context, &is_exact);
#ifdef __PIE__
    address -= (uintptr_t)&__executable_start;
#endif
    /* A return address is just past its call. */
    print_frame(is_exact ? address : address - 1);
    return ++*(int *)count < MOST_FRAMES ? _URC_NO_REASON : _URC_END_OF_STACK;
}

static void on_signal(int number, siginfo_t *info, void *context) {
    const uintptr_t near_limit = 1 << 20;
    uintptr_t depth = stack_top - (char *)info->si_addr;
    int count = 0;
    if (number == SIGABRT) print_fault("ABRT");
    else if (number == SIGFPE) print_fault("FPE");
    else if (number == SIGILL || number == SIGTRAP) print_fault("ILL");
    else if (depth - stack_limit.rlim_cur + near_limit < 2 * near_limit) print_fault("stack-overflow");
    else print_fault("SEGV");
    _Unwind_Backtrace(on_frame, &count);
    _Exit(3);
}

__attribute__((constructor)) static void install(void) {
    static const int signals[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT};
    static struct sigaction action;
    static stack_t spare;
    unsigned i;
    stack_top = (char *)__builtin_frame_address(0);
    getrlimit(RLIMIT_STACK, &stack_limit);
    /* The handler needs a stack of its own when the program's is full. */
    spare.ss_size = 1 << 18;
    spare.ss_sp = malloc(spare.ss_size);
    sigaltstack(&spare, NULL);
    action.sa_sigaction = on_signal;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND;
    for (i = 0; i < sizeof signals / sizeof *signals; i++) sigaction(signals[i], &action, NULL);
}
#endif

/* What the compiler passes to the handlers of -fsanitize. Only a check of bounds has the types. */
struct type {
    uint16_t kind, is_signed : 1, log_of_bits : 15;
    char name[1];
};
struct check {
    const char *file;
    uint32_t line, column;
    struct type *array, *index;
};

/* Each line reports each kind of defect once. */
enum { BOUNDS = 1, ARITHMETIC = 2, DIVISION = 4, RETURN = 8 };
static int begin_report(const char *file, unsigned line, int kind) {
    static unsigned char reported[1 << 16];
    unsigned char *kinds = &reported[line % sizeof reported];
    if (*kinds & kind) return 0;
    *kinds |= kind;
    fprintf(stderr, "\n%s:%u: runtime error: ", file, line);
    return 1;
}

static void report(struct check *check, int kind, const char *message) {
    if (!begin_report(check->file, check->line, kind)) return;
    fprintf(stderr, "%s\n", message);
    fflush(stderr);
}

#ifdef __cplusplus
extern "C" {
#endif

/* Old Windows libraries cannot print a long long, so numbers go as doubles. */
long long jumpmaze_index(long long index, long long length, const char *file, int line) {
    if (length > 0 && (index < 0 || index >= length) && begin_report(file, line, BOUNDS)) {
        fprintf(stderr, "index %.0f out of bounds for [%.0f]\n", (double)index, (double)length);
        fflush(stderr);
    }
    return index;
}

void __ubsan_handle_out_of_bounds(struct check *check, uintptr_t value) {
    unsigned bits = 1u << check->index->log_of_bits;
    /* A value that is wider than a pointer is passed by its address. */
    long long index = bits > 8 * sizeof value ? *(long long *)value : (long long)value;
    if (bits == 32 && check->index->is_signed) index = (int32_t)index;
    if (!begin_report(check->file, check->line, BOUNDS)) return;
    fprintf(stderr, "index %.0f out of bounds for %s\n", (double)index, check->array->name);
    fflush(stderr);
}

void __ubsan_handle_add_overflow(struct check *check) { report(check, ARITHMETIC, "overflow"); }
void __ubsan_handle_sub_overflow(struct check *check) { report(check, ARITHMETIC, "overflow"); }
void __ubsan_handle_mul_overflow(struct check *check) { report(check, ARITHMETIC, "overflow"); }
void __ubsan_handle_negate_overflow(struct check *check) { report(check, ARITHMETIC, "overflow"); }

void __ubsan_handle_divrem_overflow(struct check *check) {
    report(check, DIVISION, "division by zero");
}

void __ubsan_handle_missing_return(struct check *check) {
    report(check, RETURN, "the end of a function without returning a value");
    exit(3);
}

#ifdef __cplusplus
}
#endif
