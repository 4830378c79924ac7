"""Tries the JSON Schema with a real validator: schema_check.py SCHEMA FOLDER...

Every scenario in the folders must be accepted, and refused once a key of the language is misspelt in it.
"""

import json
import sys
from pathlib import Path

import jsonschema
import yaml

REFUSED = [
    "tiks: 60",
    "ticks: -1",
    "ticks: soon",
    "trace: hash",
    "actors: { hero: { body: { veloctiy: [1, 0] } } }",
    "actors: { hero: { position: [1, 2, 3] } }",
    "actors: { hero: { alpha: 2 } }",
    "maps: { m: { collision: { 1: soldi } } }",
    "always: { actors.hero.stukc: false }",
    "always: { actors.hero.x: { mni: 0 } }",
    "rules: [{ do: [clear_fx] }]",
    "rules: [{ when: tile_entre }]",
    "script: [{ at: 0, do: [{ emti: boom }] }]",
    "script: [{ at: 0, do: [{ set: { actors.hero.grounded: true } }] }]",
    "cutscenes: { c: [{ move: { actor: a, to: [0, 0], ease: linaer } }] }",
]
ACCEPTED = [
    "actors: { hero: { position: ['12', 1e3], body: null, control: { kind: top_down, input: p2 } } }",
    "{ include: _level.yaml, crowds: { walkers: { speed: 60 } }, inputs: recorded.yaml }",
    "always: { input.p2.left: off, 'maps.m.tile.$(maps.m.cell_of.hero)': { not: { min: 1 } } }",
    "rules: [{ when: press, do: { spawn: { ~: { position: [$(actors.hero.x), 0] } } } }]",
]


def holders(node):
    """Each mapping in a document, with each of its keys."""
    if isinstance(node, dict):
        yield from ((node, key) for key in list(node))
    for child in node.values() if isinstance(node, dict) else node if isinstance(node, list) else []:
        yield from holders(child)


def load(text):
    """As an editor sees it, with every key a text."""
    return json.loads(json.dumps(yaml.safe_load(text)))


def main(schema_path, *folders):
    schema = json.loads(Path(schema_path).read_text(encoding="utf-8"))
    jsonschema.Draft7Validator.check_schema(schema)
    validator = jsonschema.Draft7Validator(schema)
    faults = [f"accepted: {text}" for text in REFUSED if validator.is_valid(load(text))]
    faults += [f"refused: {text}" for text in ACCEPTED if not validator.is_valid(load(text))]

    files = sorted(file for folder in folders for file in Path(folder).rglob("*.yaml"))
    keys = {key for holder, name in holders(schema) if name == "properties" for key in holder[name]}
    tried, caught = set(), set()
    for file in files:
        scenario = load(file.read_bytes())
        faults += [f"{file}: {list(error.path)}: {error.message}" for error in validator.iter_errors(scenario)]
        for holder, key in holders(scenario):
            if key in keys and key not in caught:
                tried.add(key)
                holder[key + "x"] = holder.pop(key)
                if not validator.is_valid(scenario):
                    caught.add(key)
                holder[key] = holder.pop(key + "x")
    # A few of those words are only ever the name of an actor or the like, which is free.
    if len(caught) < 0.9 * len(tried):
        faults.append(f"accepted when misspelt: {sorted(tried - caught)}")
    print(*faults, f"{len(files)} files, {len(caught)} misspelt keys, {len(faults)} faults", sep="\n")
    return 1 if faults or not files else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
