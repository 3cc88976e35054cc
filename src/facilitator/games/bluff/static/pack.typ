#let tick(node, draw) = box(
  width: 4mm, height: 4mm, stroke: 0.25mm + tone.muted, radius: if is(node, "round") { 50% } else { 0.6mm },
  align(center + horizon, muted(6pt, words(node))),
)
#(rules += (
  box: tick,
  seating: (node, draw) => grid(
    columns: (22mm, 1fr), inset: (y: 1.8mm), stroke: (top: 0.2mm + tone.line),
    ..kids(node).map(row => (strong(words(one(row, "dt"))), words(one(row, "dd")))).flatten(),
  ),
  points: (node, draw) => block(above: 7mm, table(
    columns: (62%, 1fr, 1fr), inset: 2.5mm, align: (left + horizon, center + horizon, center + horizon),
    stroke: (_, _) => (bottom: 0.2mm + tone.muted), fill: (_, row) => if row == 0 { tone.soft },
    ..cells(node, draw, look: (cell, body) => (body: if cell.tag == "td" { text(1.25em, strong(body)) } else { body })),
  )),
  turns: (node, draw) => {
    let seats = int(one(node, "seat").attrs.span)
    let look(cell, body) = {
      let edge = if is(cell, "edge") { (stroke: (left: 0.4mm + tone.ink)) } else { (:) }
      let own = if is(cell, "own") { (fill: rgb("#f1efe9")) } else { (:) }
      let name = if is(cell, "who") { (align: left + horizon) } else { (:) }
      (body: if cell.tag == "th" { squeezed(strong(body)) } else { body }) + edge + own + name
    }
    let rule = table.hline(stroke: 0.4mm + tone.ink)
    set text(8.5pt)
    table(
      columns: (9.5mm, 1fr, 14mm, ..(9.5mm,) * 4, ..(9mm,) * 2 * seats),
      rows: (4.5mm, 4.5mm, if is(node, "nameless") { 5.3mm } else { 5.5mm }),
      inset: (x: 0.8mm, y: 0mm), align: center + horizon, stroke: 0.15mm + rgb("#9aa1ab"),
      fill: (_, row) => if row < 2 { tone.soft },
      table.header(..cells(one(node, "thead"), draw, look: look)),
      ..every(node, "tbody").map(lap => (rule, ..cells(lap, draw, look: look))).flatten(),
      rule,
    )
  },
  legend: (node, draw) => block(above: 2.5mm, text(8pt, grid(columns: (1fr, 1fr), row-gutter: 0.6em, ..kids(node).map(draw)))),
))
