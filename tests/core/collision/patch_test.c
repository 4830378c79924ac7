/* Patches against the lists of contacts that they stand for. */
#include "collision/patch.h"
#include "support/check.h"
#include <takt/takt.h>

static int32_t below(takt_random *random, uint32_t limit) { return (int32_t)takt_random_below(random, limit); }

static tk_patch some_patch(takt_random *random) {
    int32_t cells = (int32_t)(takt_random_next(random) & TK_PATCH_CELLS),
            second = cells & (int32_t)takt_random_next(random);
    int32_t x = below(random, 10) - 5, y = below(random, 10) - 5, map = below(random, 8) == 0;
    return (tk_patch){.column = x * (1 << TK_CORNER_SHIFT) + map,
                      .row = y * (1 << TK_CORNER_SHIFT) + below(random, 4 << TK_TRIGGER_KINDS),
                      .cells = (int32_t)((uint32_t)cells | (uint32_t)second << 4),
                      .tiles = 1 | 2 << 16};
}

static bool is_listed(const tk_patch *patch, const tk_contact *contact) {
    tk_patch_list list;
    for (int32_t i = tk_patch_contacts(patch, &list); i-- > 0;) {
        const tk_contact *one = &list.items[i];
        if (one->cell.x == contact->cell.x && one->cell.y == contact->cell.y && one->map == contact->map &&
            one->response == contact->response)
            return true;
    }
    return false;
}

static uint32_t cells_also_in(const tk_patch *patch, const tk_patch *other) {
    uint32_t shared = 0;
    for (uint32_t cells = patch->cells & TK_PATCH_CELLS; cells; cells &= cells - 1) {
        tk_contact contact = tk_patch_contact(patch, tk_lowest_bit(cells));
        cr_assert_eq(tk_patch_has(other, &contact), is_listed(other, &contact));
        if (is_listed(other, &contact)) shared |= cells & -cells;
    }
    return shared;
}

Test(collision_patch, two_share_the_contacts_that_both_list) {
    takt_random random = {1};
    int sharing = 0;
    for (int round = 0; round < 20000; round++) {
        tk_patch a = some_patch(&random), b = some_patch(&random);
        uint64_t expected = cells_also_in(&a, &b) | (uint64_t)cells_also_in(&b, &a) << 32;
        cr_assert_eq(tk_shared_cells(&a, &b), expected, "round %d", round);
        sharing += expected != 0;
    }
    cr_assert_gt(sharing, 1000);
}

/* The body is in the second column and row, with a cell on each side. The one below is of the second kind. */
Test(collision_patch, sides_follow_from_where_the_body_lies) {
    const tk_patch patch = {.column = -7 * (1 << TK_CORNER_SHIFT) + 3,
                            .row =
                                20 << TK_CORNER_SHIFT | 1 << TK_FIRST_COLUMN | 1 << TK_LAST_COLUMN | 1 << TK_FIRST_ROW,
                            .cells = 0x00220502,
                            .tiles = (TAKT_NO_TILE + 1) | (9 + 1) << 16};
    const tk_contact expected[] = {{{-6, 20}, TAKT_NO_TILE, 3, TAKT_SOLID, TAKT_SIDE_TOP},
                                   {{-7, 21}, TAKT_NO_TILE, 3, TAKT_SOLID, TAKT_SIDE_LEFT},
                                   {{-5, 21}, TAKT_NO_TILE, 3, TAKT_SOLID, TAKT_SIDE_RIGHT},
                                   {{-6, 22}, 9, 3, TAKT_SOLID, TAKT_SIDE_BOTTOM}};
    tk_patch_list list;
    cr_assert_eq(tk_patch_contacts(&patch, &list), COUNT_OF(expected));
    cr_assert_arr_eq(list.items, expected, sizeof expected);
}
