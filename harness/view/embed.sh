#!/bin/sh
# Prints the player's page as a C source, with its style and scripts inside it: embed.sh FOLDER.
# The modules become one, in the order of their names but with main.js last. So an import stands on one line, no two
# top-level names are alike, and a top-level constant uses only those of earlier files.
set -eu
export LC_ALL=C
cd "$1"

scripts() {
    for module in *.js; do
        [ "$module" = main.js ] || cat "$module"
    done
    cat main.js
}

page() {
    while IFS= read -r line; do
        case $line in
        *'href="style.css"'*) echo '<style>' && cat style.css && echo '</style>' ;;
        *'src="main.js"'*) echo '<script type="module">' && scripts | sed '/^import /d; s/^export //' && echo '</script>' ;;
        *'</body>'*) break ;;
        *) printf '%s\n' "$line" ;;
        esac
    done <index.html
}

echo '#include "view/page.h"'
echo 'const unsigned char th_player_page[] = {'
page | od -An -v -tu1 | sed 's/[0-9][0-9]*/&,/g'
echo '0};'
