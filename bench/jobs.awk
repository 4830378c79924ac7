# Writes a scenario with `count` of one thing, and the files that it reads:
#   awk -v job=NAME -v count=N -v ticks=N -v folder=FOLDER -f jobs.awk /dev/null
# The scenario is FOLDER/job.yaml. It expects what its last thing does, so `takt run` checks the result.

function say(text) { print text > (folder "/job.yaml") }
function put(text) { printf "%s", text > (folder "/" file) }
function comma(i) { return i ? "," : "" }
function expect(condition) { say("script: [{ at: " ticks ", expect: { " condition " } }]") }
function spot_x(i) { return i % 1000 * 20 }
function spot_y(i) { return int(i / 1000) * 20 }

# Rules

function tick_rules(i) {
    say("rules:")
    for (i = 0; i < count; i++)
        say("  - { when: { event: tick }, if: { vars.v" i ": { max: 1e6 } }, do: { add: { vars.v" i ": 1 } } }")
    expect("vars.v" last ": " ticks)
}

# Each class has one actor, whose rule replaces it on every tick.
function class_rules(i) {
    say("actors:")
    for (i = 0; i < count; i++) say("  first" i ": { class: C" i " }")
    say("rules:")
    for (i = 0; i < count; i++) {
        say("  - when: { event: tick, actor: { class: C" i " } }")
        say("    do: [{ destroy: $actor }, { spawn: { ~: { class: C" i " } } }, { add: { vars.n: 1 } }]")
    }
    expect("vars.n: " count * ticks)
}

function emit_rules(i) {
    say("rules:\n  - when: { event: tick }\n    do:")
    for (i = 0; i < count; i++) say("      - emit: e" i)
    for (i = 0; i < count; i++) say("  - { when: { event: emit, name: e" i " }, do: { add: { vars.n: 1 } } }")
    expect("vars.n: " count * ticks)
}

# Each cell has a named tile with its own rule, and a body that stays on it.
function tile_rules(i, row) {
    say("sheets:\n  all:\n    names:")
    for (i = 0; i < count; i++) say("      t" i ": " i)
    say("maps:\n  ground:\n    sheet: all\n    tile_size: 20\n    collision: { all: trigger }\n    tiles:")
    for (i = 0; i < count || i % 1000; i++) {
        row = row (i < count ? "t" i : "~") ", "
        if (i % 1000 == 999) { say("      - [" row "]"); row = "" }
    }
    say("actors:")
    for (i = 0; i < count; i++) say("  a" i ": { position: [" spot_x(i) ", " spot_y(i) "], body: { size: 8 } }")
    say("rules:")
    for (i = 0; i < count; i++) say("  - { when: { event: tile_stay, tile: t" i " }, do: { add: { vars.n: 1 } } }")
    expect("vars.n: " count * (ticks - 1))
}

function step_rules(i) {
    say("cutscenes:\n  long:")
    for (i = 0; i < count; i++) say("    - wait: { seconds: 0, label: s" i " }")
    say("rules:\n  - { when: { event: tick }, do: { play_cutscene: long } }")
    for (i = 0; i < count; i++)
        say("  - { when: { event: cutscene_step, cutscene: long, label: s" i " }, do: { add: { vars.n: 1 } } }")
    expect("vars.n: " count * ticks)
}

# Lists

function actors(i) {
    say("classes: { Mob: { body: { size: 12, on_hit: bounce }, vars: { hp: 3 } } }\nactors:")
    for (i = 0; i < count; i++)
        say("  mob" i ": { class: Mob, position: [" spot_x(i) ", " spot_y(i) "], body: { velocity: [60, 0] }, " \
            "vars: { id: " i " } }")
    expect("actors.mob" last ".x: " spot_x(last) + ticks ", actors.mob" last ".vars.id: " last)
}

function script(i) {
    ticks = count
    say("script:")
    for (i = 1; i <= count; i++)
        say("  - { at: " i ", do: [{ add: { vars.n: 1 } }, { emit: done }], expect: { vars.n: " i " }, " \
            "expect_events: { event: emit, name: done } }")
}

function inputs(i) {
    ticks = count
    file = "recorded.yaml"
    for (i = 0; i < count; i++) put(i ": [" (i % 2 ? "left" : "right, jump") "]\n")
    say("inputs: " file "\nrules: [{ when: { event: press, button: left }, do: { add: { vars.n: 1 } } }]")
    expect("vars.n: " int(count / 2))
}

function crowd() {
    say("maps: { ground: { size: " int(sqrt(count * 100)) ", generate: { kind: blocks }, collision: { 1: solid } } }")
    say("crowds:\n  mob: { count: " count ", map: ground, speed: 120, body: { size: 12, layer: 2, mask: 1 } }")
    expect("actors.mob_" last ".stuck: false")
}

# Cells: `count` of them, as a square with a wall in every seventh.

function is_wall(x, y) { return (x + y * 3) % 7 == 0 }
function expect_walls(map) { expect("maps." map ".tile.0." int((side - 1) / 7) * 7 ": 1") }

function row_of(y, wall, ground, x, text) {
    if (y % 7 in known_rows) return known_rows[y % 7]
    for (x = 0; x < side; x++) text = text (is_wall(x, y) ? wall : ground)
    return known_rows[y % 7] = text
}

function yaml_rows(y) {
    say("maps:\n  ground:\n    rows:")
    for (y = 0; y < side; y++) say("      - \"" row_of(y, "#", ".") "\"")
    expect_walls("ground")
}

function yaml_tiles(y) {
    say("maps:\n  ground:\n    tiles:")
    for (y = 0; y < side; y++) say("      - [" row_of(y, "1, ", "0, ") "]")
    expect_walls("ground")
}

function import(name) { say("import: " (file = name)) }

function moving_ai(y) {
    import("level.map")
    put("type octile\nheight " side "\nwidth " side "\nmap\n")
    for (y = 0; y < side; y++) put(row_of(y, "@", ".") "\n")
    expect_walls("grid")
}

# Editors' files

function start_tmx(infinite) {
    import("level.tmx")
    put("<map tilewidth=\"16\" tileheight=\"16\" infinite=\"" infinite "\"><tileset firstgid=\"1\"/>\n")
}

# Chunks of 16 by 16 along a diagonal, so the rectangle around them grows with the square of their number.
function tiled_sparse(i, cells) {
    start_tmx(1)
    for (i = 0; i < 256; i++) cells = cells comma(i) "1"
    put("<layer name=\"ground\"><data encoding=\"csv\">\n")
    for (i = 0; i < count; i++)
        put("<chunk x=\"" i * 16 "\" y=\"" i * 16 "\" width=\"16\" height=\"16\">" cells "</chunk>\n")
    put("</data></layer></map>\n")
    expect("maps.ground.filled: " count * 256 ", maps.ground.tile." last * 16 "." last * 16 ": 1")
}

function expect_objects(name) {
    say("classes: { Coin: { body: { kind: static, response: trigger } } }")
    expect("actors." name ".x: " spot_x(last) ", actors." name ".width: 12, actors." name ".vars.worth: " last)
}

function tiled_xml(i) {
    start_tmx(0)
    put("<objectgroup name=\"Coin\">\n")
    for (i = 0; i < count; i++)
        put("<object id=\"" i + 1 "\" x=\"" spot_x(i) "\" y=\"" spot_y(i) ".5\" width=\"12\" height=\"12\">" \
            "<properties><property name=\"worth\" type=\"int\" value=\"" i "\"/></properties></object>\n")
    put("</objectgroup></map>\n")
    expect_objects("object_" count)
}

function tiled_json(i) {
    import("level.tmj")
    put("{\"type\":\"map\",\"tilewidth\":16,\"tileheight\":16,\"layers\":[{\"name\":\"Coin\",\"objects\":[\n")
    for (i = 0; i < count; i++)
        put(comma(i) "{\"id\":" i + 1 ",\"x\":" spot_x(i) ",\"y\":" spot_y(i) ".5,\"width\":12,\"height\":12," \
            "\"properties\":[{\"name\":\"worth\",\"type\":\"int\",\"value\":" i "}]}\n")
    put("]}]}\n")
    expect_objects("object_" count)
}

# As many placed tiles as entities.
function ldtk(i) {
    import("level.ldtk")
    put("{\"defs\":{},\"levels\":[{\"identifier\":\"Only\",\"layerInstances\":[\n")
    put("{\"__type\":\"Entities\",\"entityInstances\":[\n")
    for (i = 0; i < count; i++)
        put(comma(i) "{\"__identifier\":\"Coin\",\"__pivot\":[0,0],\"px\":[" spot_x(i) "," spot_y(i) "]," \
            "\"width\":12,\"height\":12,\"fieldInstances\":[{\"__identifier\":\"worth\",\"__value\":" i "}]}\n")
    put("]},{\"__type\":\"Tiles\",\"__identifier\":\"ground\",\"__gridSize\":20,\"__cWid\":1000,")
    put("\"__cHei\":" int(last / 1000) + 1 ",\"gridTiles\":[\n")
    for (i = 0; i < count; i++) put(comma(i) "{\"px\":[" spot_x(i) "," spot_y(i) "],\"t\":" i % 200 "}\n")
    put("]}]}]}\n")
    expect_objects(last ? "Coin_" count : "Coin")
}

# A project with a scene for each of its levels.
function levels(i, j, cells) {
    file = "game.ldtk"
    for (j = 0; j < 1024; j++) cells = cells comma(j) j % 2
    put("{\"defs\":{},\"levels\":[\n")
    say("scenes:")
    for (i = 0; i < count; i++) {
        put(comma(i) "{\"identifier\":\"L" i "\",\"worldX\":" i ",\"layerInstances\":[{\"__type\":\"IntGrid\",")
        put("\"__identifier\":\"ground\",\"__gridSize\":16,\"__cWid\":32,\"__cHei\":32,\"intGridCsv\":[" cells "]}]}\n")
        say("  s" i ": { import: { file: " file ", level: L" i " } }")
    }
    put("]}\n")
    say("rules: [{ when: tick, once: true, do: { enter_scene: s" last " } }]")
    expect("maps.ground.x: " last ", maps.ground.filled: 512")
}

# Aseprite's form, with a tag for each two frames.
function sheet(i) {
    file = "sheet.json"
    put("{\"frames\":{\n")
    for (i = 0; i < count; i++)
        put(comma(i) "\"f" i "\":{\"frame\":{\"x\":" spot_x(i) ",\"y\":" spot_y(i) ",\"w\":16,\"h\":16}," \
            "\"duration\":100}\n")
    put("},\"meta\":{\"frameTags\":[\n")
    for (i = 0; i < last; i += 2) put(comma(i) "{\"name\":\"c" i "\",\"from\":" i ",\"to\":" i + 1 "}\n")
    put("]}}\n")
    say("sheets: { hero: { file: " file " } }\nactors: { hero: { sheet: hero, play: c" i - 2 " } }")
    expect("actors.hero.frame: " i - 2 + int(ticks / 6) % 2)
}

END {
    last = count - 1
    side = int(sqrt(count))
    if (job == "tick-rules") tick_rules()
    else if (job == "class-rules") class_rules()
    else if (job == "emit-rules") emit_rules()
    else if (job == "tile-rules") tile_rules()
    else if (job == "step-rules") step_rules()
    else if (job == "actors") actors()
    else if (job == "script") script()
    else if (job == "inputs") inputs()
    else if (job == "crowd") crowd()
    else if (job == "rows") yaml_rows()
    else if (job == "tiles") yaml_tiles()
    else if (job == "movingai") moving_ai()
    else if (job == "sparse") tiled_sparse()
    else if (job == "tmx") tiled_xml()
    else if (job == "tmj") tiled_json()
    else if (job == "ldtk") ldtk()
    else if (job == "levels") levels()
    else if (job == "sheet") sheet()
    else exit 2
    say("ticks: " ticks "\ntrace: none")
}
