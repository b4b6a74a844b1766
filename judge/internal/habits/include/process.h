/* Programs include this for exit and system. */
#include <stdlib.h>
