/* The living actors of each class, oldest first, for `tick` rules. The lists are a cache, which catches up by reading
 * only the blocks of slots that were written, so a spawn costs the same in a world of any size. */
#ifndef TAKT_SCRIPT_MEMBERS_H
#define TAKT_SCRIPT_MEMBERS_H

#include "script/index.h"
#include "state/state.h"

enum { TK_MEMBER_COLUMNS = 3 };

/* Until it is tidied, a list may hold actors that have left the class, and hold one twice. */
typedef struct tk_class_list {
    takt_name name;
    bool is_jumbled;
    TK_ARRAY(takt_actor) actors;
} tk_class_list;

/* A block of slots as it was last read. */
typedef struct tk_member_block {
    uint64_t stamps[TK_MEMBER_COLUMNS];
    int32_t serials[TK_BLOCK]; /* 0 where nothing lives */
    takt_name classes[TK_BLOCK];
} tk_member_block;

/* Starts as all zeros. */
typedef struct tk_members {
    TK_ARRAY(tk_class_list) lists;
    tk_index by_name;
    TK_ARRAY(tk_member_block) blocks;
    uint64_t stamps[TK_MEMBER_COLUMNS]; /* of the whole columns */
} tk_members;

/* Valid until the next call; null when memory runs out. The null name stands for the actors without a class. */
const tk_class_list *tk_members_of(tk_members *members, tk_state *state, takt_name class_name);
void tk_members_free(tk_memory *memory, tk_members *members);

#endif
