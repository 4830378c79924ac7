/* Reads the JSON of Aseprite and TexturePacker: frames in file order, and tags or animations as clips. */
#include "import/formats.h"
#include <string.h>

enum { MAX_REPEAT = 65535 };

typedef struct reader {
    th_importer *importer;
    TH_ARRAY(takt_rect) rects;
    TH_ARRAY(takt_frame_name) names;
    TH_ARRAY(takt_num) durations; /* 0 where the file has none */
    TH_ARRAY(th_named_clip) clips;
    th_table frame_names, clip_names;
    th_table frames_by_file_name;
} reader;

static void read_frame(reader *in, const th_part *frame) {
    th_importer *importer = in->importer;
    const th_part *rect = th_need_member(importer, frame, "frame");
    takt_vec at = th_member_vec(importer, rect, "x", "y"), size = th_member_vec(importer, rect, "w", "h");
    if (size.x < 0 || size.y < 0) th_fail(importer->problem, frame->place, "a frame's size must not be negative");
    const th_part *source_size = th_member(frame, "sourceSize");
    if (!in->rects.count)
        importer->sheet.sheet.frame_size = source_size ? th_member_vec(importer, source_size, "w", "h") : size;
    /* A rotated frame lies on its side in the image, but the file gives its upright size. */
    if (th_part_bool(importer, th_member(frame, "rotated"), false)) size = (takt_vec){size.y, size.x};

    int32_t number = (int32_t)in->rects.count;
    const char *file_name = *frame->key ? frame->key : th_member_text(frame, "filename");
    TH_PUSH(in->rects, (takt_rect){at.x, at.y, size.x, size.y});
    TH_PUSH(in->durations,
            (takt_num)th_part_whole(importer, th_member(frame, "duration"), 1, TAKT_MAX_FRAME_DURATION, 0));
    /* Aseprite can name its frames by their numbers, which need no names. */
    if (file_name[strspn(file_name, "0123456789")])
        TH_PUSH(in->names,
                (takt_frame_name){th_unique_name(importer, frame->place, &in->frame_names, file_name), number});
    th_table_add(&in->frames_by_file_name, file_name)->value =
        th_arena_copy(&importer->scratch, &number, 1, sizeof number);
}

/* Room for a clip's frames, or null. */
static int32_t *make_frames(th_importer *importer, const th_part *source, size_t count) {
    if (count < 1 || count > TAKT_MAX_CLIP_FRAMES)
        th_fail(importer->problem, source->place, "a clip must have from 1 to %d frames, and this one has %zu",
                TAKT_MAX_CLIP_FRAMES, count);
    if (!th_import_grow(importer, source->place, count * (sizeof(int32_t) + sizeof(takt_num)))) return NULL;
    return th_arena_alloc(&importer->kept, count, sizeof(int32_t));
}

static void add_clip(reader *in, const th_part *source, const char *name, takt_clip_def clip) {
    takt_num *durations = th_arena_alloc(&in->importer->kept, (size_t)clip.frame_count, sizeof *durations);
    clip.durations = durations;
    for (int32_t i = 0; i < clip.frame_count; i++) {
        durations[i] = in->durations.items[clip.frames[i]];
        if (!durations[i]) clip.durations = NULL;
    }
    TH_PUSH(in->clips, (th_named_clip){th_unique_name(in->importer, source->place, &in->clip_names, name), clip});
}

static void read_tag(reader *in, const th_part *tag) {
    static const char *const directions[] = {"forward", "reverse", "pingpong", "pingpong_reverse", NULL};
    th_importer *importer = in->importer;
    int32_t last = (int32_t)in->rects.count - 1;
    int32_t from = th_need_whole(importer, tag, "from", 0, last), to = th_need_whole(importer, tag, "to", from, last);
    int direction = th_part_choice(importer, th_member(tag, "direction"), directions);
    bool reverse = direction & 1, pingpong = direction & 2;
    int32_t repeat = (int32_t)th_part_whole(importer, th_member(tag, "repeat"), 0, MAX_REPEAT, 0);

    /* Aseprite counts each way of a pingpong as a repeat. An odd count ends at the far end, so it is written out. */
    bool written_out = pingpong && repeat % 2;
    size_t span = (size_t)(to - from), count = span * (written_out ? (size_t)repeat : 1) + 1;
    int32_t *frames = make_frames(importer, tag, count);
    if (!frames) return;
    for (size_t i = 0; i < count; i++) {
        size_t phase = span ? i % (2 * span) : 0;
        int32_t step = (int32_t)(phase <= span ? phase : 2 * span - phase);
        frames[i] = reverse ? to - step : from + step;
    }
    takt_clip_def clip = takt_default_clip();
    clip.frames = frames;
    clip.frame_count = (int32_t)count;
    clip.mode = written_out ? TAKT_ONCE : pingpong ? TAKT_PINGPONG : TAKT_LOOP;
    clip.repeat = written_out ? 0 : pingpong ? repeat / 2 : repeat;
    add_clip(in, tag, th_member_text(tag, "name"), clip);
}

static void read_animation(reader *in, const th_part *animation) {
    int32_t *frames = make_frames(in->importer, animation, th_count_parts(animation));
    if (!frames) return;
    takt_clip_def clip = takt_default_clip();
    clip.frames = frames;
    TH_EACH(name, animation) {
        const int32_t *frame = th_table_get(&in->frames_by_file_name, th_part_text(name));
        if (!frame)
            th_fail(in->importer->problem, name->place, "the animation '%s' shows '%s', which is not among the frames",
                    animation->key, th_part_text(name));
        frames[clip.frame_count++] = frame ? *frame : 0;
    }
    add_clip(in, animation, animation->key, clip);
}

void th_read_sheet(th_importer *importer, const th_part *root) {
    reader in = {.importer = importer};
    const th_part *meta = th_member(root, "meta"), *textures = th_member(root, "textures");
    TH_EACH(frame, th_member(root, "frames")) read_frame(&in, frame);
    TH_EACH(texture, textures) TH_EACH(frame, th_member(texture, "frames")) read_frame(&in, frame);
    if (in.durations.items) {
        TH_EACH(tag, th_member(meta, "frameTags")) read_tag(&in, tag);
        TH_EACH(animation, th_member(root, "animations")) read_animation(&in, animation);
    } else {
        th_fail(importer->problem, root->place, "the sheet has no frames");
    }

    takt_sheet_def *sheet = &importer->sheet.sheet;
    const char *image = th_member_text(textures ? textures->first : meta, "image");
    sheet->image = *image ? th_arena_text(&importer->kept, image, strlen(image)) : NULL;
    sheet->frame_count = (int32_t)in.rects.count;
    sheet->rects = th_keep_block(importer, in.rects.items);
    sheet->names = th_keep_block(importer, in.names.items);
    sheet->name_count = (int32_t)in.names.count;
    importer->sheet.clips = th_keep_block(importer, in.clips.items);
    importer->sheet.clip_count = in.clips.count;
    th_free(in.durations.items);
    th_table_free(&in.frame_names);
    th_table_free(&in.clip_names);
    th_table_free(&in.frames_by_file_name);
}
