/* Stands in for <iostream> in a batch of C++ mutants, since that header takes half of a batch's time to compile.
   It reads and prints only numbers and characters. A program that needs more does not compile with it, and gets the
   real header. */

#ifdef __cplusplus
#include <stdio.h>
#include <utility>

namespace std {

class robovac_stream {
public:
    robovac_stream &operator>>(short &value) { return scan("%hd", &value); }
    robovac_stream &operator>>(int &value) { return scan("%d", &value); }
    robovac_stream &operator>>(long &value) { return scan("%ld", &value); }
    robovac_stream &operator>>(long long &value) { return scan("%lld", &value); }
    robovac_stream &operator>>(char &value) { return scan(" %c", &value); }

    /* As in the real stream, any number but 0 and 1 is a failure. */
    robovac_stream &operator>>(bool &value) {
        int number = 0;
        if (*this >> number) value = number != 0;
        has_failed |= number != 0 && number != 1;
        return *this;
    }

    robovac_stream &operator<<(int value) { return print("%d", value); }
    robovac_stream &operator<<(long value) { return print("%ld", value); }
    robovac_stream &operator<<(long long value) { return print("%lld", value); }
    robovac_stream &operator<<(char value) { return print("%c", value); }
    robovac_stream &operator<<(const char *value) { return print("%s", value); }

    explicit operator bool() const { return !has_failed; }
    void clear() { has_failed = false; }
    robovac_stream *tie(const void *) { return this; }
    static void sync_with_stdio(bool) {}

private:
    bool has_failed = false;

    robovac_stream &scan(const char *format, void *place) {
        has_failed = has_failed || scanf(format, place) != 1;
        return *this;
    }

    template <class Value> robovac_stream &print(const char *format, Value value) {
        printf(format, value);
        return *this;
    }
};

static robovac_stream robovac_cin, robovac_cout;
static const char robovac_endl = '\n';

} // namespace std

/* Other headers may already have declared the real names. */
#define cin robovac_cin
#define cout robovac_cout
#define endl robovac_endl
#define ios robovac_stream
#define ios_base robovac_stream
#endif
