/* The sieve may pass points that are near no box, but never drops one that is. */
#include "collision/sieve.h"
#include "support/check.h"
#include "widths.h"
#include "world/world.h"

enum { POINTS = 4096 + 288, MOST_BOXES = 300 };

static int32_t within(takt_random *random, int32_t reach) {
    return (int32_t)((int64_t)takt_random_below(random, 2 * (uint32_t)reach + 1) - reach);
}

static void file_boxes(tk_memory *memory, tk_broad *index, takt_random *random, int32_t spread) {
    for (int32_t id = (int32_t)takt_random_below(random, takt_random_below(random, 3) ? MOST_BOXES : 6); id >= 0;
         id--) {
        int32_t longest = spread / (takt_random_below(random, 60) ? 300 : 3), x = within(random, spread),
                y = within(random, spread), width = (int32_t)takt_random_below(random, (uint32_t)longest + 1);
        CHECK(tk_broad_add(memory, index, id, (tk_bounds){{x, y}, {x + width, y + longest / 2}}), "no memory");
    }
    CHECK(tk_broad_build(memory, index), "no memory");
}

static bool is_near(const tk_sieve *sieve, int32_t slot) {
    for (size_t i = 0; i < sieve->boxes->filed.count; i++) {
        tk_bounds box = tk_bounds_at(&sieve->boxes->filed, i);
        bool near = true;
        TK_EACH_AXIS (axis)
            near &= sieve->at[axis][slot] >= box.low[axis] - sieve->before &&
                    sieve->at[axis][slot] <= box.high[axis] + sieve->after;
        if (near) return true;
    }
    return false;
}

/* Returns how many points were near, and adds up how many it passed. */
static int check_sieve(takt_world *world, takt_random *random, int32_t spread, size_t *passed) {
    static int32_t at[2][POINTS];
    tk_broad index = {0};
    const tk_ids *suspects = &world->collision.suspects;
    int near = 0;
    file_boxes(&world->state.memory, &index, random, spread);
    for (int i = 0; i < 2 * POINTS; i++) at[i % 2][i / 2] = within(random, spread);
    tk_sieve sieve = {&index, spread / 200, spread / 900, {at[TK_X], at[TK_Y]}, .rows = POINTS};
    CHECK(tk_sift(&world->collision, &sieve), "no memory");
    for (int32_t slot = 0, next = 0; slot < POINTS; slot++) {
        bool caught = (size_t)next < suspects->count && suspects->items[next] == slot;
        next += caught;
        if (!is_near(&sieve, slot)) continue;
        CHECK(caught && tk_sieve_may_catch(&sieve, at[TK_X][slot], at[TK_Y][slot]), "slot %d was dropped", slot);
        near++;
    }
    *passed += suspects->count;
    tk_broad_free(&world->state.memory, &index);
    return near;
}

Test(collision_sieve, catches_every_point_near_a_box_and_few_others) {
    enum { ROUNDS = 48 };
    const int32_t spreads[] = {1000, 3000000, TAKT_WORLD_LIMIT};
    size_t near = 0, passed = 0;
    for (uint64_t seed = 0; seed < ROUNDS; seed++) {
        takt_random random = {seed};
        takt_world_def def = takt_default_world();
        takt_world *world;
        if (seed % 4 == 1) def.simd = TAKT_SIMD_SCALAR;
        ASSERT_OK(takt_world_create(&def, &world));
        if (seed % 4 == 2) use_one_lane(world);
        near += (size_t)check_sieve(world, &random, spreads[seed % 3], &passed);
        takt_world_destroy(world);
    }
    cr_assert_gt(near, 500);
    cr_assert_lt(passed, ROUNDS * POINTS / 3);
}
