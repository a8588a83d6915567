/* Runs a batch of mutants of a C or C++ program, each once, on the test case on standard input. A mutant is the
   learner's program with a small change, which may fix it. The mutants follow this header in one file.
   In C++, <iostream> or streams.h comes before it.
   The arguments are the budget of steps, and the numbers of the mutants to run.
   Each result is a line on standard output, which src/judge/runners/mod.rs describes. */

#include <setjmp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

/* Windows has only the plain jumps. Elsewhere, leaving a signal's handler by one would leave that signal blocked. */
#ifdef _WIN32
#define sigjmp_buf jmp_buf
#define sigsetjmp(place, keeps_signals) setjmp(place)
#define siglongjmp longjmp
#endif

enum { ROBOVAC_MOST_MUTANTS = 1024, ROBOVAC_LONGEST_PATH = 100 };
enum { ROBOVAC_ENDED = 1, ROBOVAC_FAILED };
typedef void (*robovac_main)(int, char **);

static robovac_main robovac_mutants[ROBOVAC_MOST_MUTANTS];
static sigjmp_buf robovac_way_out;
static long robovac_steps_left;
static int robovac_path[ROBOVAC_LONGEST_PATH][2], robovac_path_length;

/* Registers a mutant's main function under its number, before the real main starts. */
#define ROBOVAC_ENTER(number, function)                                         \
    __attribute__((__constructor__)) static void robovac_enter_##number(void) { \
        robovac_mutants[number] = (robovac_main)function;                       \
    }

/* Abandons the current mutant. It is also the handler for the signals of a crash. */
static void robovac_fail(int cause) {
    (void)cause;
    siglongjmp(robovac_way_out, ROBOVAC_FAILED);
}

/* A mutant calls this in its loops and functions, and is stopped when its budget runs out. */
int robovac_step(void) {
    if (--robovac_steps_left < 0) robovac_fail(0);
    return 1;
}

/* A mutant calls this with its robot's cell. */
int robovac_at(int row, int col) {
    int length = robovac_path_length;
    int has_moved = length == 0 || robovac_path[length - 1][0] != row || robovac_path[length - 1][1] != col;
    if (has_moved && length < ROBOVAC_LONGEST_PATH) {
        robovac_path[length][0] = row;
        robovac_path[length][1] = col;
        robovac_path_length++;
    }
    return 0;
}

/* Stands in for exit. */
void robovac_exit(int code) {
    siglongjmp(robovac_way_out, code == 0 ? ROBOVAC_ENDED : ROBOVAC_FAILED);
}

/* Nothing is freed, so a mutant that writes beyond its memory cannot spoil the heap for those after it. */
enum { ROBOVAC_HEAP_BYTES = 32 << 20 };
__attribute__((__aligned__(16))) static char robovac_heap[ROBOVAC_HEAP_BYTES];
static size_t robovac_heap_used = 1 << 16;

void *robovac_malloc(size_t bytes) {
    if (bytes > ROBOVAC_HEAP_BYTES / 2 || robovac_heap_used + bytes + 64 > ROBOVAC_HEAP_BYTES) robovac_fail(0);
    char *block = robovac_heap + robovac_heap_used;
    robovac_heap_used += (bytes + 31) / 16 * 16;
    return memset(block, 0, bytes);
}

void *robovac_calloc(size_t count, size_t bytes) {
    return robovac_malloc(count * bytes);
}

void *robovac_realloc(void *old, size_t bytes) {
    return old ? memmove(robovac_malloc(bytes), old, bytes) : robovac_malloc(bytes);
}

void robovac_free(void *block) {
    (void)block;
}

#ifdef __cplusplus
namespace std {
using ::robovac_calloc;
using ::robovac_exit;
using ::robovac_free;
using ::robovac_malloc;
using ::robovac_realloc;
} // namespace std

void *operator new(size_t bytes) {
    return robovac_malloc(bytes);
}
void operator delete(void *) noexcept {}
void operator delete(void *, size_t) noexcept {}
#endif

/* Runs one mutant, and returns whether it ended normally. */
static int robovac_run(robovac_main mutant, char **arguments) {
    /* An abort ends the process, since the library may be holding a lock. */
    static const int signals[] = {SIGSEGV, SIGFPE, SIGILL};
    for (size_t index = 0; index < sizeof signals / sizeof *signals; index++) signal(signals[index], robovac_fail);
    switch (sigsetjmp(robovac_way_out, 1)) {
    case ROBOVAC_ENDED: return 1;
    case ROBOVAC_FAILED: return 0;
    default: break;
    }
#ifdef __cplusplus
    std::cin.clear();
    std::cout.clear();
#endif
#ifdef __cpp_exceptions
    try {
        mutant(1, arguments);
    } catch (...) {
        return 0;
    }
#else
    mutant(1, arguments);
#endif
    return 1;
}

/* Returns the number that the mutant printed, or "none" unless it printed just one. */
static const char *robovac_answer(void) {
    static char number[64];
    char text[64] = "", more;
    fflush(stdout);
    long length = ftell(stdout);
    rewind(stdout);
    int is_read = length >= 0 && length < (long)sizeof text && fread(text, 1, (size_t)length, stdout) == (size_t)length;
    return is_read && sscanf(text, " %63[0-9] %c", number, &more) == 1 ? number : "none";
}

int main(int count, char **arguments) {
    /* These are the places of the arguments. */
    enum { ROBOVAC_BUDGET = 1, ROBOVAC_FIRST_MUTANT };
    /* The results keep the real standard output, and the mutants print to a file. */
    FILE *results = fdopen(dup(fileno(stdout)), "w");
    if (!results) return 1;
    if (!freopen("printed.txt", "wb+", stdout)) count = 0;
    /* The heap is reset for each mutant, except for the part that the mutants' globals have already taken. */
    const size_t heap_at_start = robovac_heap_used + (1 << 16);
    for (int index = ROBOVAC_FIRST_MUTANT; index < count; index++) {
        rewind(stdin);
        rewind(stdout);
        robovac_steps_left = atol(arguments[ROBOVAC_BUDGET]);
        robovac_path_length = 0;
        robovac_heap_used = heap_at_start;
        int has_ended = robovac_run(robovac_mutants[atoi(arguments[index])], arguments);
        fputs(has_ended ? robovac_answer() : robovac_steps_left < 0 ? "endless" : "crashed", results);
        for (int at = 0; at < robovac_path_length && at < ROBOVAC_LONGEST_PATH; at++) {
            fprintf(results, " %d %d", robovac_path[at][0], robovac_path[at][1]);
        }
        fputc('\n', results);
        fflush(results);
    }
    fclose(results);
    /* Skip the destructors of the mutants' globals, whose memory may have been overwritten. */
    _Exit(0);
}

#define exit robovac_exit
#define malloc robovac_malloc
#define calloc robovac_calloc
#define realloc robovac_realloc
#define free robovac_free
/* With buffers of their own, the streams would keep one mutant's input for the next. */
#define sync_with_stdio(...) sync_with_stdio(true)
