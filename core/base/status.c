/* The texts of statuses. */
#include <takt/status.h>

#define STATUS_TEXT(number, id, text) [number] = (text),

const char *takt_status_text(takt_status status) {
    static const char *const texts[] = {TAKT_STATUS_LIST(STATUS_TEXT)};
    return (unsigned)status < TAKT_STATUS_COUNT ? texts[status] : "unknown status";
}
