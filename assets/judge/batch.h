/* Runs the changed copies of a C or C++ program that follow it in one file, each once, in the room on standard input.
   The arguments are a file for the results, the budget of steps, the answer, and the numbers of the copies to run.
   Each result is 1 if the copy printed just the answer, and 0 if not. */

#include <setjmp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Elsewhere, leaving a signal's handler by a plain jump would leave that signal blocked. */
#ifdef _WIN32
#define sigjmp_buf jmp_buf
#define sigsetjmp(place, keeps_signals) setjmp(place)
#define siglongjmp longjmp
#endif

enum { ROBOVAC_MOST_COPIES = 1024, ROBOVAC_ENDED = 1, ROBOVAC_FAILED };
typedef void (*robovac_main)(int, char **);

static robovac_main robovac_copies[ROBOVAC_MOST_COPIES];
static sigjmp_buf robovac_way_out;
static long robovac_steps_left;

#define ROBOVAC_ENTER(number, function)                                         \
    __attribute__((__constructor__)) static void robovac_enter_##number(void) { \
        robovac_copies[number] = (robovac_main)function;                        \
    }

static void robovac_fail(int cause) {
    (void)cause;
    siglongjmp(robovac_way_out, ROBOVAC_FAILED);
}

int robovac_step(void) {
    if (--robovac_steps_left < 0) robovac_fail(0);
    return 1;
}

void robovac_exit(int code) {
    siglongjmp(robovac_way_out, code == 0 ? ROBOVAC_ENDED : ROBOVAC_FAILED);
}

#ifdef __cplusplus
#include <iostream>

namespace std {
using ::robovac_exit;
} // namespace std

/* Nothing is freed, so a copy that writes beyond a vector cannot spoil the heap for those after it. */
enum { ROBOVAC_HEAP_BYTES = 32 << 20 };
alignas(16) static char robovac_heap[ROBOVAC_HEAP_BYTES];
static size_t robovac_heap_used = 1 << 16;

void *operator new(size_t bytes) {
    if (bytes > ROBOVAC_HEAP_BYTES / 2 || robovac_heap_used + bytes + 64 > ROBOVAC_HEAP_BYTES) robovac_fail(0);
    char *block = robovac_heap + robovac_heap_used;
    robovac_heap_used += (bytes + 31) / 16 * 16;
    return block;
}
void operator delete(void *) noexcept {}
void operator delete(void *, size_t) noexcept {}
#endif

/* Says whether the copy came to its end. */
static int robovac_run(robovac_main copy, char **arguments) {
    static const int signals[] = {SIGSEGV, SIGFPE, SIGILL, SIGABRT};
    for (int index = 0; index < 4; index++) signal(signals[index], robovac_fail);
    switch (sigsetjmp(robovac_way_out, 1)) {
    case ROBOVAC_ENDED: return 1;
    case ROBOVAC_FAILED: return 0;
    default: break;
    }
#ifdef __cplusplus
    std::cin.clear();
    std::cout.clear();
    try {
        copy(1, arguments);
    } catch (...) {
        return 0;
    }
#else
    copy(1, arguments);
#endif
    return 1;
}

static int robovac_has_printed(const char *answer) {
    char text[64] = "", word[64] = "", more;
    fflush(stdout);
    long length = ftell(stdout);
    rewind(stdout);
    if (length < 0 || length >= (long)sizeof text || fread(text, 1, (size_t)length, stdout) != (size_t)length) return 0;
    return sscanf(text, "%63s %c", word, &more) == 1 && strcmp(word, answer) == 0;
}

int main(int count, char **arguments) {
    FILE *results = fopen(arguments[1], "wb");
    if (!results) return 1;
    if (!freopen("printed.txt", "wb+", stdout)) count = 0;
#ifdef __cplusplus
    /* What the copies' globals have taken stays theirs. */
    const size_t heap_at_start = robovac_heap_used + (1 << 16);
#endif
    for (int index = 4; index < count; index++) {
        rewind(stdin);
        rewind(stdout);
        robovac_steps_left = atol(arguments[2]);
#ifdef __cplusplus
        robovac_heap_used = heap_at_start;
#endif
        int has_ended = robovac_run(robovac_copies[atoi(arguments[index])], arguments);
        fputc(has_ended && robovac_has_printed(arguments[3]) ? '1' : '0', results);
        fflush(results);
    }
    fclose(results);
    /* The destructors of the copies' globals would only go through what has been overwritten. */
    _Exit(0);
}

#define exit robovac_exit
/* With buffers of their own, the streams would keep one copy's input for the next. */
#define sync_with_stdio(...) sync_with_stdio(true)
