/* Clips, animators, motions and the fx registry. */
#ifndef TAKT_ANIMATION_H
#define TAKT_ANIMATION_H

#include "number.h"
#include "status.h"

TAKT_BEGIN_DECLS

typedef enum takt_clip_mode { TAKT_LOOP, TAKT_ONCE, TAKT_PINGPONG } takt_clip_mode;

#define TAKT_MAX_CLIP_FRAMES 65536
#define TAKT_MAX_FPS 1000000000          /* a million steps a second */
#define TAKT_MAX_FRAME_DURATION 86400000 /* a day; like fps, it must be above 0 */

typedef struct takt_clip_def {
    const int32_t *frames;
    int32_t frame_count;
    takt_num fps;
    const takt_num *durations; /* null, or the seconds of each frame, in place of fps */
    takt_clip_mode mode;
    int32_t repeat; /* passes until it finishes; 0 for no end */
} takt_clip_def;

/* A loop at 8 frames a second. The frames are still to be given. */
takt_clip_def takt_default_clip(void);
takt_clip takt_clip_make(takt_world *world, const takt_clip_def *def);
/* The pointers in `def` are valid until the world is destroyed. */
takt_status takt_clip_get(const takt_world *world, takt_clip clip, takt_clip_def *def);

/* Where a clip stands. All zeros is its start. */
typedef struct takt_clip_state {
    int64_t time; /* TAKT_TIME_PER_SECOND to a second, as is every `time` here */
    int32_t step;
    bool finished;
} takt_clip_state;

enum { TAKT_CLIP_STEPPED = 1, TAKT_CLIP_LOOPED = 2, TAKT_CLIP_FINISHED = 4 };

/* The pure stepper: advances by any span of time, and sets `happened`, if not null, to the TAKT_CLIP_ bits. */
takt_status takt_clip_advance(const takt_clip_def *clip, takt_clip_state *state, int64_t time, unsigned *happened);

/* An actor's animator holds named clips. Adding a name again replaces its clip. */
takt_status takt_animator_add(takt_world *world, takt_actor actor, const char *name, const takt_clip_def *clip);
/* Playing the current clip continues it, unless `restart` is set. */
takt_status takt_animator_play(takt_world *world, takt_actor actor, const char *name, bool restart);
takt_status takt_animator_pause(takt_world *world, takt_actor actor);
takt_status takt_animator_resume(takt_world *world, takt_actor actor);
takt_status takt_animator_show_step(takt_world *world, takt_actor actor, int32_t step);
/* Swaps a clip's frames and keeps its time. One with durations needs as many frames as before. */
takt_status takt_animator_set_frames(takt_world *world, takt_actor actor, const char *name, const int32_t *frames,
                                     int32_t count);
/* Makes the first clip that is played start at a point that depends on the seed alone. */
takt_status takt_animator_set_random_phase(takt_world *world, takt_actor actor, int32_t seed);

#define TAKT_NO_SEED (-1)

/* A part with a period of 0 is off. */
typedef struct takt_motion_def {
    struct {
        takt_num amplitude, period;
    } bob, sway;
    struct {
        takt_num amplitude, period, fade;
    } pulse;
    struct {
        takt_num period, duty, low;
    } blink;
    int32_t seed;
} takt_motion_def;

typedef struct takt_pose {
    takt_num x, y, rotation, scale, alpha;
} takt_pose;

takt_motion_def takt_default_motion(void);
/* The pure sampler: lays the motion, `time` after its start, over `pose`. */
takt_status takt_motion_sample(const takt_motion_def *motion, int64_t time, takt_pose *pose);
/* Replaces any motion, and starts its time anew. Write its fields to change it while it runs. */
takt_status takt_motion_attach(takt_world *world, takt_actor actor, const takt_motion_def *motion);
takt_status takt_motion_detach(takt_world *world, takt_actor actor);
/* Its own fields, with its motion laid over them if it has one. */
takt_status takt_actor_pose(const takt_world *world, takt_actor actor, takt_pose *pose);

/* The fx registry ticks animators, motions and the host's effects. Registry 0 is the world's own; a host may use any
 * other number from 1 to TAKT_MAX_FX_REGISTRY, and tick that itself. */
typedef int32_t takt_fx_registry;
#define TAKT_WORLD_FX 0
#define TAKT_MAX_FX_REGISTRY 1000000
#define TAKT_MAX_HOST_FX 16000000

typedef enum takt_fx_kind { TAKT_FX_NONE, TAKT_FX_ANIMATOR, TAKT_FX_MOTION, TAKT_FX_HOST } takt_fx_kind;

typedef struct takt_fx {
    takt_fx_kind kind;
    takt_actor actor; /* whose animator or motion it is; a host's effect ends with its actor, if it has one */
    int32_t serial;   /* of a host's effect */
} takt_fx;

takt_fx takt_animator_fx(takt_actor actor);
takt_fx takt_motion_fx(takt_actor actor);
/* An effect, in no registry yet, that runs the host's action of that name with `argument` as a whole number. */
takt_fx takt_host_fx(takt_world *world, const char *action, takt_actor actor, int32_t argument);
/* Moves the effect into the registry and returns it. Animators and motions start out in the world's. */
takt_fx takt_fx_add(takt_world *world, takt_fx_registry registry, takt_fx fx);
/* Stops it where it is, until it is added again. Removing or destroying what has ended does nothing. */
takt_status takt_fx_remove(takt_world *world, takt_fx fx);
/* Ends a host's effect for good. */
takt_status takt_fx_destroy(takt_world *world, takt_fx fx);
takt_status takt_fx_clear(takt_world *world, takt_fx_registry registry);
/* Advances one of the host's registries by a tick. The world's gives TAKT_ERR_RANGE, and one that is in the middle of
 * its own pass TAKT_ERR_BUSY. */
takt_status takt_fx_tick(takt_world *world, takt_fx_registry registry);
int32_t takt_fx_count(const takt_world *world, takt_fx_registry registry);

TAKT_END_DECLS

#endif
