#include "state/atoms.h"
#include "base/hash.h"
#include "base/maths.h"
#include <string.h>

static int32_t digest_of(uint64_t hash) { return (int32_t)(uint32_t)hash ? (int32_t)(uint32_t)hash : 1; }

/* The place in the table that holds this content, or the empty one where it belongs. */
static int32_t *place_of(const tk_atoms *atoms, const tk_atom *wanted) {
    for (size_t at = (uint32_t)wanted->digest;; at++) {
        int32_t *place = &atoms->table[at & (atoms->table_size - 1)];
        if (!*place) return place;
        const tk_atom *atom = &atoms->all.items[*place - 1];
        if (atom->digest == wanted->digest && atom->type == wanted->type && atom->size == wanted->size &&
            memcmp(atom->data, wanted->data, atom->size) == 0)
            return place;
    }
}

static int32_t find(const tk_atoms *atoms, const tk_atom *wanted) {
    return atoms->table ? *place_of(atoms, wanted) : 0;
}

static bool make_room(tk_atoms *atoms) {
    if (atoms->all.count >= INT32_MAX / 2 || !TK_RESERVE(atoms->memory, &atoms->all, atoms->all.count + 1))
        return false;
    if (atoms->all.count * 2 < atoms->table_size) return true;
    size_t size = atoms->table_size ? atoms->table_size * 2 : 128;
    int32_t *table = tk_alloc_zeroed(atoms->memory, size, sizeof *table);
    if (!table) return false;
    tk_free(atoms->memory, atoms->table, atoms->table_size, sizeof *table);
    atoms->table = table;
    atoms->table_size = size;
    for (size_t i = 0; i < atoms->all.count; i++) *place_of(atoms, &atoms->all.items[i]) = (int32_t)i + 1;
    return true;
}

static int32_t intern(tk_atoms *atoms, tk_atom atom) {
    int32_t known = find(atoms, &atom);
    if (known || !make_room(atoms)) return known;
    char *copy = tk_arena_alloc(atoms->memory, &atoms->storage, (size_t)atom.size + 1, 1);
    if (!copy) return 0;
    copy[atom.size] = '\0';
    atom.data = memcpy(copy, atom.data, atom.size);
    atoms->all.items[atoms->all.count++] = atom;
    return *place_of(atoms, &atom) = (int32_t)atoms->all.count;
}

static tk_atom text_atom(const char *text, size_t length) {
    return (tk_atom){text, (uint32_t)length, digest_of(tk_hash_bytes(text, length)), TAKT_TEXT};
}

takt_name tk_intern_text(tk_atoms *atoms, const char *text, size_t length) {
    return intern(atoms, text_atom(text, length));
}

takt_name tk_find_text(const tk_atoms *atoms, const char *text, size_t length) {
    tk_atom atom = text_atom(text, length);
    return find(atoms, &atom);
}

int32_t tk_intern_words(tk_atoms *atoms, takt_type type, const int32_t *words, size_t content, size_t count) {
    uint64_t hash = 0;
    for (size_t at = 0; at < content; at += TK_MAX_HASHED_WORDS) {
        size_t part = (size_t)tk_min((int64_t)(content - at), TK_MAX_HASHED_WORDS);
        hash += tk_hash_term((int32_t)type, (int32_t)at, tk_hash_words(tk_hash_bytes, words + at, part));
    }
    return intern(atoms, (tk_atom){words, (uint32_t)(count * sizeof *words), digest_of(hash), type});
}

void tk_atoms_free(tk_atoms *atoms) {
    TK_RELEASE(atoms->memory, &atoms->all);
    tk_free(atoms->memory, atoms->table, atoms->table_size, sizeof *atoms->table);
    tk_arena_free(atoms->memory, &atoms->storage);
}

bool tk_is_name(const char *text, size_t length) {
    return length > 0 && length <= TAKT_MAX_TEXT && text[0] != '$' && !memchr(text, '.', length);
}
