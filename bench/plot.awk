# Draws lines of "panel x takt cell_loop" as two panels of SVG, with x on a logarithmic scale.
{
    point = ++count[$1]
    xs[$1, point] = $2
    ys[$1, point, 1] = $3
    ys[$1, point, 2] = $4
    while (top < $3 || top < $4) top += 20
}

function across(panel, x) {
    return 70 + panel * 420 + 320 * log(x / xs[panel, 1]) / log(xs[panel, count[panel]] / xs[panel, 1])
}

function down(y) { return 250 - 200 * y / top }

function label(x, y, anchor, colour, words) {
    printf "<text x=\"%.1f\" y=\"%.1f\" text-anchor=\"%s\" fill=\"%s\">%s</text>\n", x, y, anchor, colour, words
}

function short(x) { return x >= 1e6 ? x / 1e6 "M" : x % 1000 == 0 ? x / 1000 "k" : x }

function draw_axes(panel, title, caption,    i, left) {
    left = across(panel, xs[panel, 1])
    for (i = 0; i <= 4; i++) {
        printf "<path d=\"M%.1f %.1fh320\" stroke=\"#ddd\"/>\n", left, down(top * i / 4)
        label(left - 16, down(top * i / 4) + 4, "end", "#555", top * i / 4)
    }
    for (i = 1; i <= count[panel]; i++) label(across(panel, xs[panel, i]), 268, "middle", "#555", short(xs[panel, i]))
    label(left + 160, 24, "middle", "#222", title)
    label(left + 160, 290, "middle", "#555", caption)
}

function draw_line(panel, line, colour, name,    i, points, x, y) {
    for (i = 1; i <= count[panel]; i++) {
        x = across(panel, xs[panel, i])
        y = down(ys[panel, i, line])
        points = points sprintf("%.1f,%.1f ", x, y)
        printf "<circle cx=\"%.1f\" cy=\"%.1f\" r=\"3\" fill=\"%s\"/>\n", x, y, colour
    }
    printf "<polyline points=\"%s\" fill=\"none\" stroke=\"%s\" stroke-width=\"2\"/>\n", points, colour
    label(x, y - 9, "end", colour, name)
}

END {
    print "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 850 305\" font-family=\"sans-serif\" font-size=\"13\">"
    print "<rect width=\"850\" height=\"305\" fill=\"#fff\"/>"
    draw_axes(0, "ns per body and tick, 100,000 bodies", "cells along a side of the map")
    draw_axes(1, "ns per body and tick, 4096 × 4096 cells", "bodies")
    for (side = 0; side < 2; side++) {
        draw_line(side, 2, "#b45309", "cell_loop.c")
        draw_line(side, 1, "#1d4ed8", "takt")
    }
    print "</svg>"
}
