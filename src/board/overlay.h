/* What the board can show in place of the open and closed sets. */
#ifndef BOARD_OVERLAY_H
#define BOARD_OVERLAY_H

enum overlay {
    OVERLAY_NONE,
    OVERLAY_G,
    OVERLAY_H,
    OVERLAY_F,
    OVERLAY_OVERESTIMATE,
    OVERLAY_TREE,
    OVERLAY_COUNT
};

/* As in flags and lessons. */
extern const char *const overlay_names[OVERLAY_COUNT];

#endif
