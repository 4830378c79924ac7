/* The files of page/ as one document, which embed.sh makes at build time. */
#ifndef TAKT_HARNESS_VIEW_PAGE_H
#define TAKT_HARNESS_VIEW_PAGE_H

/* A text that ends inside the document's body, where the data goes. */
extern const unsigned char th_player_page[];

#endif
