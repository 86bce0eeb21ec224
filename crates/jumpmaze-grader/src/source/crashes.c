/* Linked into a program on Windows, where abort() would end it just as `return 3` does, and a
   crash would wait for someone to close a dialogue. It is both C and C++, for GCC 4.9 and later. */
#include <signal.h>

#ifdef __cplusplus
extern "C" {
#endif
/* From windows.h, which takes longer to compile than most solutions. */
unsigned __stdcall SetErrorMode(unsigned mode);
void *__stdcall GetCurrentProcess(void);
int __stdcall TerminateProcess(void *process, unsigned code);
#ifdef __cplusplus
}
#endif

static void end_as_a_crash(int number) {
    const unsigned fast_fail = 0xC0000409u;
    (void)number;
    TerminateProcess(GetCurrentProcess(), fast_fail);
}

__attribute__((constructor)) static void watch_for_crashes(void) {
    const unsigned no_dialogues = 0x0003;
    SetErrorMode(no_dialogues);
    signal(SIGABRT, end_as_a_crash);
}
