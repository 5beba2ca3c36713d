/* The rows of the open and closed lists: a cell, its f, g and h, and its parent. */
#ifndef BOARD_CELL_TABLE_H
#define BOARD_CELL_TABLE_H

#include <stdbool.h>
#include <stddef.h>

#include "base/message.h"
#include "board/board.h"

#define CELL_TABLE_ROW_HEIGHT 25.0

void cell_table_head(struct draw_list *list, const struct board *board, struct rect row,
                     enum language language);
void cell_table_row(struct draw_list *list, const struct board *board, struct rect row,
                    gs_point cell, colour ink);
/* Brackets the row of open[index] with its neighbours in the list where their f is the same. */
void cell_table_tie(struct draw_list *list, const struct board *board, struct rect row,
                    const gs_point *open, size_t count, size_t index, enum language language);

#endif
