# Turns the output of `afterglow effects --json` into docs/effects.md.

def code: "`\(.)`";
def row: "| " + (map(gsub("\\|"; "\\|")) | join(" | ")) + " |";
def table(heads): [(heads | row), (heads | map("---") | row), (.[] | row)] | join("\n");
def picture(folder): "![\(.title)](pictures/\(folder)/\(.id).png)";

# Unlike group_by, this keeps the catalogue's order.
def by_category:
    . as $all
    | reduce .[].category as $name ([]; if index([$name]) then . else . + [$name] end)
    | map(. as $name | $all | map(select(.category == $name)));

def links: map("[\(.id | code)](#\(.id))") | join(", ");

def parameters:
    map([(.name | code), (.default | code), .range, .help])
    | table(["Parameter", "Default", "Values", "Meaning"]);

def definition(folder):
    "### \(.id)",
    "**\(.title).** \(.summary)",
    picture(folder) + (if .example == .id then "" else "\n\nShown as \(.example | code)." end),
    (.about | gsub("\n+"; "\n\n")),
    (.params | select(length > 0) | parameters);

def look:
    (.link | ltrimstr("#v=1&") / "&" | map(code) | join("<br>")) as $pairs
    | [picture("looks"), "**\(.title)**, \(.id | code)<br><br>\($pairs)"];

[
    "<!-- scripts/docs writes this file from shaders/. Edit those instead. -->",
    "# Effects, scenes and looks",
    "An effect is written `ID[,NAME:VALUE]...`, after `fx=` in a link or after `--fx` on the command\n"
        + "line. A number or a colour may be keyframes, such as `0~1~0`. Lengths count the cells of the grid\n"
        + "unless a parameter says otherwise. [Adding an effect](adding-an-effect.md) takes one file.",
    "The pictures show the built-in sample, or a detail of it, reduced to 256 colours.",

    ([(.effects | by_category[] | [.[0].category, links]),
      ["[Mixing](#mixing)", "opacity, blend mode and region, which every effect has"],
      ["Scenes", (.scenes | links)],
      ["[Looks](#looks)", "\(.looks | length) finished stacks"],
      ["[Built-in palettes](#built-in-palettes)", "\(.palettes | length) palettes, with credits"]]
        | table(["Section", "Contents"])),

    (.effects | by_category[] | "## \(.[0].category)", (.[] | definition("effects"))),

    "## Mixing",
    "Every effect also has these. [Mixing](mixing.md) shows what they are for.",
    (.mixing | parameters),

    "## Scenes",
    "A scene is a live source: `scene=ID[,NAME:VALUE]...` in a link, or `scene:ID` on the command line.",
    (.scenes[] | definition("scenes")),

    "## Looks",
    "Each look is a link in `shaders/looks.txt`. `afterglow render photo.jpg --look ID -o out.png` applies one.",
    (.looks | by_category[] | "### Looks: \(.[0].category)", (map(look) | table(["Picture", "Look"]))),

    "## Built-in palettes",
    (.palettes
        | map([(.id | code), .title, (.colors / "-" | length | tostring), .credit])
        | table(["Name", "Palette", "Colours", "Credit"]))
] | join("\n\n")
