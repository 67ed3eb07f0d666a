// What the shell says and offers for Pixelated Puzzle.

/** @type {import("../../shell/types.js").About} */
export const about = {
  goal: "Slide the pieces until the picture is whole again.",
  rules: [
    "Memorise the picture, then shuffle it. One piece is taken away, and it can be any of them: work out which, because the gap must end in its place.",
    "An arrow key slides a piece that way into the gap. Tap or swipe a piece in line with the gap to slide it and all those in between. Each piece that slides is one move.",
    "When every piece is home, the missing one appears. Pieces that look alike carry their numbers, counted row by row.",
    "Any photo can be the picture: press Photo, or drop or paste one here.",
  ],
  keys: [
    ["← ↑ → ↓", "slide a piece"],
    ["Space", "shuffle, then peek"],
    ["F", "choose a picture"],
    ["E", "picture editor"],
    ["W A S D", "as the arrows"],
  ],
  learn: { lights: "The lit tiles go to the dashed places.", move: "Press the tile with the arrow." },
  credit: "After Pixelated Puzzle by Víctor Parada, written for the Atari XL/XE in 2019.",
  settings: [
    { name: "slide.last", label: "New games leave out the last piece", value: false },
    { name: "slide.numbered", label: "Number the pieces of a picture", value: false },
    { name: "slide.hover", label: "Move pieces by hovering over them", value: false },
    {
      name: "slide.colours",
      label: "Colour the pieces",
      value: "none",
      options: [
        ["none", "No"],
        ["rows", "By row"],
        ["columns", "By column"],
        ["fringe", "By row and column"],
      ],
    },
  ],
  custom: {
    fields: [
      { name: "rows", label: "Rows", value: 4, range: [2, 10] },
      { name: "columns", label: "Columns", value: 4, range: [2, 10] },
      {
        name: "shuffle",
        label: "Shuffle",
        value: "random",
        options: [
          ["20", "20 slides"],
          ["100", "100 slides"],
          ["random", "Fully random"],
        ],
      },
    ],
    recipe: ({ rows, columns, shuffle }) => ({
      size: { rows: Number(rows), columns: Number(columns) },
      scramble: shuffle === "random" ? null : Number(shuffle),
    }),
  },
};
