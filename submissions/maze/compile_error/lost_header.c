/* Handed in without its header. */
#include <stdio.h>

#include "queue.h"

int main(void) {
    struct Queue waiting;
    clear(&waiting);
    return 0;
}
