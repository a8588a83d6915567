/* Writes the recording of a C or C++ program, and is compiled as either.
   The format and the environment variables are described in src/judge/trace/recording.rs. */

#include "recorder.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_VARIABLES = 256, LONGEST_VALUE = 8192, DEEPEST = 3 };

/* A variable as it was last recorded. Its value is empty while it is out of scope. */
struct Variable {
    const char *name;
    /* The number of the last probe that saw it. */
    long last_probe;
    char value[LONGEST_VALUE];
};

/* The state is on the heap, out of reach of a program that writes just beyond its own arrays. */
static struct Recorder {
    FILE *file;
    /* `probe` numbers the probes as they run, from 1. */
    long most_items, steps_left, bytes_left, probe;
    struct Variable variables[MOST_VARIABLES];
    int variable_count;
    /* The rest describe the variable that is being written. */
    const char *name;
    char value[LONGEST_VALUE];
    size_t length;
    int depth;
} *state;

static long setting(const char *name) {
    return strtol(getenv(name), NULL, 10);
}

/* Records the variable that has just been written, if its value has changed. */
static void finish_variable(void) {
    struct Variable *variable = state->variables;
    struct Variable *end = state->variables + state->variable_count;
    while (variable < end && strcmp(variable->name, state->name) != 0) variable++;
    if (variable == state->variables + MOST_VARIABLES) return;
    if (variable == end) state->variable_count++;
    /* The innermost variable of a name comes first, and hides the others. */
    if (variable->last_probe == state->probe) return;
    variable->name = state->name;
    variable->last_probe = state->probe;
    if (strcmp(variable->value, state->value) == 0) return;
    memcpy(variable->value, state->value, state->length + 1);
    state->bytes_left -= fprintf(state->file, "%s=%s\n", state->name, state->value);
}

/* Adds to the current value. A value that is too long is cut off, so it is not JSON, and is read as unknown. */
static void append(const char *text) {
    while (*text && state->length + 1 < LONGEST_VALUE) state->value[state->length++] = *text++;
    state->value[state->length] = 0;
}

void robovac_word(const char *word) {
    append(word);
    if (state->depth > 0) append(",");
    else finish_variable();
}

void robovac_number(long long number) {
    char digits[24] = "0";
    /* A grid is nearly all single digits, and printing them would take most of the time. */
    if (number >= 0 && number <= 9) digits[0] = (char)('0' + number);
    else snprintf(digits, sizeof digits, "%lld", number);
    robovac_word(number == ROBOVAC_UNKNOWN ? "null" : digits);
}

void robovac_name(const char *name) {
    if (state->depth == 0) {
        state->name = name;
        state->length = 0;
    } else {
        append("\"");
        append(name);
        append("\":");
    }
}

void robovac_open(char bracket) {
    char text[] = {bracket, 0};
    append(text);
    state->depth++;
}

void robovac_close(char bracket) {
    char text[] = {bracket, 0};
    if (state->value[state->length - 1] == ',') state->length--;
    state->depth--;
    robovac_word(text);
}

int robovac_has_room(unsigned long long items) {
    return state->depth <= DEEPEST && items < (unsigned long long)state->most_items;
}

int robovac_enter(void) {
    if (!state) {
        state = (struct Recorder *)calloc(1, sizeof *state);
        if (!state) abort();
        state->file = fopen(getenv("ROBOVAC_RECORDING"), "wb");
        if (!state->file) abort();
        state->most_items = setting("ROBOVAC_SIDE");
        state->steps_left = setting("ROBOVAC_STEPS");
        state->bytes_left = setting("ROBOVAC_BYTES");
        state->probe = 1;
    }
    return fputs(">\n", state->file);
}

void robovac_leave(int *frame) {
    (void)frame;
    fputs("<\n", state->file);
}

void robovac_at(int statement) {
    robovac_globals();
    /* Any variable that this probe has not seen has gone out of scope. */
    for (int index = 0; index < state->variable_count; index++) {
        struct Variable *variable = &state->variables[index];
        if (variable->last_probe == state->probe || !variable->value[0]) continue;
        variable->value[0] = 0;
        fprintf(state->file, "-%s\n", variable->name);
    }
    state->probe++;
    if (statement < 0) fputs(".\n", state->file);
    else fprintf(state->file, "@%d\n", statement);

    int is_spent = --state->steps_left <= 0 || state->bytes_left <= 0;
    if (is_spent) fputs("!\n", state->file);
    /* Flush now, because the next statement may crash. */
    fflush(state->file);
    if (is_spent) _Exit(0);
}
