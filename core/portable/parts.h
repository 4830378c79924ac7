/* The parts of a portable snapshot, in the order in which they stand in it. docs/snapshots.md gives their format.
 * Each reader makes its part in the new world, and may rely on the parts before it. */
#ifndef TAKT_PORTABLE_PARTS_H
#define TAKT_PORTABLE_PARTS_H

#include "portable/stream.h"

void tk_write_atoms(tk_writer *out);
void tk_read_atoms(tk_reader *in);

void tk_write_sheets(tk_writer *out);
void tk_read_sheets(tk_reader *in);

void tk_write_scripts(tk_writer *out);
void tk_read_scripts(tk_reader *in);

void tk_write_columns(tk_writer *out);
void tk_read_columns(tk_reader *in);

void tk_write_cells(tk_writer *out);
void tk_read_cells(tk_reader *in);

void tk_write_entries(tk_writer *out);
void tk_read_entries(tk_reader *in);

void tk_write_contacts(tk_writer *out);
void tk_read_contacts(tk_reader *in);

void tk_write_events(tk_writer *out);
void tk_read_events(tk_reader *in);

/* A matrix on its own, for the scripts. The caller releases what it has read, which is null after a failure. */
void tk_write_matrix(tk_writer *out, const tk_grid *grid);
tk_grid *tk_read_matrix(tk_reader *in);

#endif
