#include "board/overlay.h"

const char *const overlay_names[OVERLAY_COUNT] = {"none", "g", "h", "f", "overestimate", "tree"};
