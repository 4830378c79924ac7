/* The pass over whole cells, compiled once for each width of lanes. It loads the queue's visits and the patch of 4 by 4
 * cells around each, moves them there, finds their next safe ranges, and stores them. Each stage goes over all of
 * them, so that its reads from memory overlap. */
#include "collision/cells.h"
#include "collision/cells_clear.h"
#include "collision/cells_load.h"
#include "collision/cells_move.h"
#include "collision/cells_store.h"

static void spread_grid(cell_work *work) {
    const tk_plane *plane = work->plane;
    TK_EACH_AXIS (axis) {
        grid_axis *grid = &work->grid[axis];
        int32_t cell = (int32_t)plane->cell[axis];
        grid->cell = all_lanes(cell);
        grid->origin = all_lanes((int32_t)plane->origin[axis] - cell);
        grid->first = all_lanes(plane->first[axis]);
        grid->reciprocal = all_lanes((int32_t)(plane->reciprocal[axis] >> 32));
        grid->gain = all_lanes(work->collision->gain[axis]);
        grid->size = all_lanes(plane->size[axis]);
        TK_UNROLLED
        for (int i = 0; i < TK_PATCH; i++) {
            grid->ends[i] = all_lanes(cell * (i + 1) - 1);
            grid->lines[i] = all_lanes((axis == TK_X ? TK_PATCH_COLUMN : TK_PATCH_ROW) << line_step(axis) * i);
        }
    }
}

TK_INLINE lanes reaches_outside(const cell_work *work, const cell_group *group) {
    lanes x = group->along[TK_X].corner, y = group->along[TK_Y].corner;
    return (x | y | (work->grid[TK_X].size - TK_PATCH - x) | (work->grid[TK_Y].size - TK_PATCH - y)) >> 31;
}

static void leave_out_the_rest(tk_collision *collision, cell_group *group, const int32_t *slots) {
    for (int lane = 0; lane < LANES; lane++)
        if (LANE(group->settled, lane) && !tk_only_cells_near(collision, slots[lane], corner_of(group, lane)))
            LANE(group->settled, lane) = 0;
}

TK_INLINE bool is_all_solid(const tk_plane *plane) {
    return !plane->mixed && !plane->shaped && plane->policy.response == TAKT_SOLID;
}

/* A slope anywhere in the patch might draw the body down. Other cells matter only if its move can touch them. */
static void sort_cells(const cell_work *work, cell_group *group, const int32_t *slots) {
    lanes cells = group->window[0] & TK_PATCH_CELLS & group->settled;
    TK_EACH_AXIS (axis) {
        const body_axis *body = &group->along[axis];
        if (!work->plane->shaped)
            cells &= lines_between(&work->grid[axis], axis, body->low + least(body->move, all_lanes(0)) - 1,
                                   body->low + most(body->move, all_lanes(0)) + body->size);
    }
    group->settled &= ~group->round | MASK(cells == 0);
    group->solid = cells;
    group->triggers = group->one_way = all_lanes(0);
    lanes other = is_all_solid(work->plane) ? is_trigger(group->options) & group->settled : group->settled;
    for (uint32_t wanted = bits_of(other & MASK(cells != 0)); wanted; wanted &= wanted - 1) {
        int lane = tk_lowest_bit(wanted);
        uint32_t sets[TAKT_ONE_WAY + 1] = {0};
        if (!tk_sort_cells(work->collision, slots[lane], corner_of(group, lane), (uint32_t)LANE(cells, lane), sets))
            LANE(group->settled, lane) = 0;
        LANE(group->solid, lane) = (int32_t)sets[TAKT_SOLID];
        LANE(group->triggers, lane) = (int32_t)sets[TAKT_TRIGGER];
        LANE(group->one_way, lane) = (int32_t)sets[TAKT_ONE_WAY];
    }
}

/* A trigger that a body starts in, and was not in before, is for the rules. */
static void leave_out_newcomers(const cell_work *work, cell_group *group, const int32_t *slots) {
    for (uint32_t wanted = bits_of(MASK(group->started_in != 0) & group->settled); wanted; wanted &= wanted - 1) {
        int lane = tk_lowest_bit(wanted);
        if (!tk_had_triggers(work->collision, slots[lane], corner_of(group, lane),
                             (uint32_t)LANE(group->started_in, lane)))
            LANE(group->settled, lane) = 0;
    }
}

TK_INLINE void move_group(cell_work *work, size_t index, bool varied) {
    cell_group *group = &work->groups[index];
    const tk_plane *plane = work->plane;
    size_t visit = work->first + index * LANES;
    tk_patch *contacts = work->queue->contacts + TK_FIRST_VISIT + visit;
    lanes patch[TK_PATCH_WORDS];
    store(work->queue->met_on_the_way + visit, move_in_patch(work->grid, group, varied, patch));
    if (varied) leave_out_newcomers(work, group, slots_of(work, index));
    store(work->queue->settled + visit, group->settled);

    lanes any = group->settled & ~MASK(patch[2] == 0);
    group->touching = any & (lanes)((bit_lanes)all_lanes(1) << (bit_lanes)(load(slots_of(work, index)) & 31));
    group->lapsing = group->touching & group->clear;
    bool one_tile = plane->only_tile != TAKT_NO_TILE && plane->only_tile < TK_PATCH_TILES;
    lanes triggered = varied ? MASK(group->triggers != 0) : all_lanes(0);
    uint32_t unnamed = bits_of(one_tile ? any & (triggered | reaches_outside(work, group)) : any);
    patch[0] |= plane->slot;
    patch[2] &= group->settled;
    patch[3] = (any & (plane->only_tile + 1)) | ~group->settled;
    store_quads(contacts, sizeof *contacts, patch);
    for (; unnamed; unnamed &= unnamed - 1) tk_patch_name_tiles(&contacts[tk_lowest_bit(unnamed)], plane);
    aim_window(work, group, group->along[TK_X].window, group->along[TK_Y].window, group->clear);
}

TK_APART void move_groups(cell_work *work) {
    for (size_t i = 0; work->collision->more_than_cells && i < work->count; i++)
        leave_out_the_rest(work->collision, &work->groups[i], slots_of(work, i));
    for (size_t i = 0; work->varied && i < work->count; i++) sort_cells(work, &work->groups[i], slots_of(work, i));
    for (size_t i = 0; work->varied && i < work->count; i++) move_group(work, i, true);
    for (size_t i = 0; !work->varied && i < work->count; i++) move_group(work, i, false);
}

TK_APART void find_ranges(cell_work *work) {
    tk_plane *plane = work->plane;
    int coarse = (int)tk_max(tk_highest_bit((uint64_t)(plane->cell[TK_X] | plane->cell[TK_Y])) - 13, 0);
    for (cell_group *group = work->groups; group < work->groups + work->count; group++)
        if (bits_of(group->clear)) load_window(plane, group, &group->along[TK_X].window, &group->along[TK_Y].window, 2);
    for (cell_group *group = work->groups; group < work->groups + work->count; group++)
        if (bits_of(group->clear)) find_clear_ranges(work->grid, group, coarse);
}

static void complete_ranges(const cell_work *work) {
    for (size_t i = 0; i < work->visits; i++) {
        const cell_group *group = &work->groups[i / LANES];
        if (LANE(group->settled, i % LANES))
            tk_complete_range(work->collision, slots_of(work, 0)[i], LANE(group->clear, i % LANES));
    }
}

static void settle_visits(cell_work *work) {
    gather_bodies(work);
    load_groups(work);
    for (cell_group *group = work->groups; group < work->groups + work->count; group++)
        load_window(work->plane, group, &group->along[TK_X].corner, &group->along[TK_Y].corner, 1);
    move_groups(work);
    store_sets(work);
    store_pressed(work);
    find_ranges(work);
    store_bodies(work);
    if (work->collision->more_than_cells) complete_ranges(work);
}

static void pass_cells(tk_collision *collision, tk_queue *queue) {
    size_t count = (size_t)queue->visit_count;
    cell_work work;
    work.collision = collision;
    work.columns = &collision->state->columns;
    work.plane = collision->cell_plane;
    work.queue = queue;
    work.varied = !is_all_solid(collision->cell_plane) || collision->own_gains;
    spread_grid(&work);
    /* The last body fills the last lanes too. */
    store(queue->visited + count, all_lanes(queue->visited[count - 1]));
    for (work.first = 0; work.first < count; work.first += MOST_VISITS) {
        work.visits = (size_t)tk_min((int64_t)(count - work.first), MOST_VISITS);
        work.count = (work.visits + LANES - 1) / LANES;
        settle_visits(&work);
    }
}
