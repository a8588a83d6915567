#include <stdio.h>
int main(void) {
    volatile int *n = 0;
    printf("%d\n", *n);
}
