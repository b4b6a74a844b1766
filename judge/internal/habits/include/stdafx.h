/* What Visual Studio puts into a new project's precompiled header. */
#include <stdio.h>
#include <tchar.h>
