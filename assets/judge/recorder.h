/* Declares what the probes call. A probe is code that robovac puts before a statement, in a copy of a C or C++ program,
   to record the variables there. This header includes nothing, so that no name of the program's can clash with a
   header that it did not ask for. */

/* These two record that a function has begun, and that it has returned. */
int robovac_enter(void);
void robovac_leave(int *frame);
/* Ends a probe. A negative statement means the end of a function. */
void robovac_at(int statement);
/* Records the global variables. robovac defines it at the end of the program, where all of them are known. */
void robovac_globals(void);

/* To record a variable or a field, give its name and then one value: a number, a word, or more values in brackets. */
void robovac_name(const char *name);
void robovac_number(long long number);
void robovac_word(const char *word);
void robovac_open(char bracket);
void robovac_close(char bracket);
/* Tests whether a list that has this many items so far may have another. */
int robovac_has_room(unsigned long long items);

/* This number is recorded as null. */
#define ROBOVAC_UNKNOWN (-9223372036854775807LL - 1)
/* Begins a function. The cleanup attribute calls robovac_leave however the function returns. */
#define ROBOVAC_FRAME int robovac_frame __attribute__((cleanup(robovac_leave))) = robovac_enter();
/* Loops over as much of an array as is recorded. */
#define ROBOVAC_EACH(index, array) \
    for (unsigned index = 0; index < sizeof(array) / sizeof((array)[0]) && robovac_has_room(index); index++)

#ifndef __cplusplus

#define ROBOVAC_VALUE(x)                                                                                     \
    robovac_number(_Generic((x), _Bool: (x), char: (x), signed char: (x), unsigned char: (x), short: (x),     \
                            unsigned short: (x), int: (x), unsigned: (x), long: (x), unsigned long: (x),      \
                            long long: (x), unsigned long long: (x), default: ROBOVAC_UNKNOWN))

#else

#define ROBOVAC_VALUE(x) ::robovac::value(x)

namespace robovac {

/* Of the overloads of `write` that suit a type, the one of the highest rank is taken. */
template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};

template <class T> void value(const T &thing);
inline void value(bool truth) { robovac_word(truth ? "true" : "false"); }
/* Lets `get<N>(tuple)` be parsed before <tuple> is included. */
template <int> void get();

template <class T> void write(const T &, Rank<0>) { robovac_word("null"); }

template <class T> auto write(const T &number, Rank<1>) -> decltype(void(static_cast<long long>(number))) {
    robovac_number(static_cast<long long>(number));
}

template <class T> auto write(const T &list, Rank<2>) -> decltype(void(list.begin() != list.end())) {
    robovac_open('[');
    unsigned items = 0;
    for (auto item = list.begin(); item != list.end() && robovac_has_room(items); ++item, ++items) value(*item);
    robovac_close(']');
}

/* A map's brackets take keys, so it must not pass for a list. */
template <class T> auto write(const T &, Rank<3>) -> decltype(void(sizeof(typename T::key_type))) {
    robovac_word("null");
}

/* A queue or a stack keeps its items in a protected member. */
template <class T> auto write(const T &queue, Rank<4>) -> decltype(void(sizeof(typename T::container_type))) {
    struct Opened : T {
        static const typename T::container_type &items(const T &queue) { return queue.*&Opened::c; }
    };
    value(Opened::items(queue));
}

/* Writes the first N items of a tuple. */
template <class T> void write_first(const T &, Rank<0> *) {}
template <class T, int N> void write_first(const T &tuple, Rank<N> *) {
    write_first(tuple, static_cast<Rank<N - 1> *>(nullptr));
    value(get<N - 1>(tuple));
}

template <template <class...> class Tuple, class... Items>
auto write(const Tuple<Items...> &tuple, Rank<5>) -> decltype(void(get<0>(tuple))) {
    robovac_open('[');
    write_first(tuple, static_cast<Rank<sizeof...(Items)> *>(nullptr));
    robovac_close(']');
}

template <class T> auto write(const T &pair, Rank<6>) -> decltype(void(pair.first), void(pair.second)) {
    robovac_open('{');
    robovac_name("first");
    value(pair.first);
    robovac_name("second");
    value(pair.second);
    robovac_close('}');
}

/* robovac adds the method robovac_fields to each of the program's own classes. */
template <class T> auto write(const T &object, Rank<7>) -> decltype(object.robovac_fields()) {
    robovac_open('{');
    object.robovac_fields();
    robovac_close('}');
}

template <class T> void value(const T &thing) { write(thing, Rank<7>()); }

} // namespace robovac

#endif
