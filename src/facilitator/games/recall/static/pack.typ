#rules.insert("slips", (node, draw) => grid(
  columns: (1fr, 1fr), rows: 125mm, stroke: dashed, inset: (x: 5mm, y: 4mm),
  ..kids(node).map(slip => grid(
    columns: 1fr, rows: (auto, auto, auto, 1fr), row-gutter: 2.5mm,
    grid(columns: (1fr, auto), align: horizon, squeezed(muted(8.5pt, strong(words(one(slip, "eyebrow"))))), logos(4mm)),
    if one(slip, "writer") == none { draw(one(slip, "fields")) } else {
      fitted(10mm, text(font: serif, size: 1.2em, strong(words(one(slip, "writer")))))
    },
    draw(one(slip, "how")),
    grid(
      columns: 1fr, rows: 1fr, align: bottom, inset: (bottom: 1mm), stroke: (bottom: 0.2mm + tone.muted),
      ..every(slip, "li").map(line => muted(7.5pt, words(line))),
    ),
  )),
))
