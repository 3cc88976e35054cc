// pack.css, for the PDF. Each game adds its own static/pack.typ.
#let sized(size) = (node, draw) => text(size, kids(node).map(draw).join())
#let numbered(items, draw, across) = {
  let rows = calc.ceil(items.len() / across)
  let entry(item) = if item == none { ([], []) } else { kids(item).map(draw) }
  set par(leading: 0.35em)
  grid(
    columns: (6mm, 1fr) * across, column-gutter: 2mm, inset: (y: 0.3em), align: (right, left),
    ..range(rows).map(row => range(across).map(at => entry(items.at(row + at * rows, default: none)))).flatten(),
  )
}

#(rules += (
  page: sized(10pt),
  guide: sized(11pt),
  rules: (node, draw) => fitted(250mm, sized(1.2em)(node, draw)),
  header: (node, draw) => block(width: 100%, inset: (bottom: 2.5mm), below: 3mm, stroke: (bottom: 0.6mm + tone.primary), grid(
    columns: (1fr, auto, auto), column-gutter: 4mm, align: bottom,
    stack(
      spacing: 2.5mm,
      squeezed(muted(8.5pt, strong(words(one(node, "eyebrow"))))),
      squeezed(text(font: serif, size: 18pt, strong(words(one(node, "h2"))))),
    ),
    if one(node, "aside") != none { pad(bottom: 1mm, tagged(text(10pt, words(one(node, "aside"))))) },
    logos(7mm),
  )),
  steps: (node, draw) => block(above: 7mm, grid(
    columns: (2.3em, 1fr), row-gutter: 1em,
    ..kids(node).enumerate().map(((at, step)) => (move(dy: -0.4em, disc(str(at + 1), tone.primary, white)), words(step))).flatten(),
  )),
  index: (node, draw) => numbered(kids(node), draw, 3),
  details: (node, draw) => text(9pt, numbered(kids(node), draw, 2)),
  photo-cards: (node, draw) => grid(
    columns: 1fr, rows: 126mm, stroke: dashed, inset: 2mm,
    ..kids(node).map(card => stack(
      image(one(card, "img").attrs.src, width: 100%, height: 112mm, fit: "contain"),
      grid(
        columns: (auto, 55mm, auto, 1fr), rows: 11mm, column-gutter: 3mm, align: horizon,
        box(fill: tone.ink, radius: 2mm, inset: 2mm, text(16pt, white, strong(words(one(card, "number"))))),
        fitted(10mm, strong(words(one(card, "name")))),
        every(card, "not-for").map(game => tagged(text(8.5pt, words(game)))).join(),
        align(right, fitted(10mm, muted(0.7em, words(one(card, "small"))))),
      ),
    )),
  ),
  marked: (node, draw) => {
    let (width, height) = ("width", "height").map(side => amount(styled(node, side)) * 1mm)
    align(center, box(width: width, height: height, {
      image(one(node, "img").attrs.src, width: 100%, height: 100%, fit: "stretch")
      for pin in every(node, "b") {
        let (x, y) = ("left", "top").map(side => amount(styled(pin, side)) * 1%)
        let number = box(stroke: 0.25mm, radius: 50%, disc(text(7.5pt, words(pin)), white, tone.ink, size: 4.6mm))
        place(top + left, dx: x - 2.3mm, dy: y - 2.3mm, number)
      }
    }))
  },
  credit: (node, draw) => block(width: 100%, above: 1.5mm, below: 2mm, align(right, muted(7pt, words(node)))),
  fields: (node, draw) => block(spacing: 2mm, grid(
    columns: kids(node).map(field => if is(field, "wide") { 2.6fr } else if is(field, "field") { 1fr } else { 4fr }),
    rows: 5.5mm, column-gutter: 4mm, align: bottom, ..kids(node).map(draw),
  )),
  field: (node, draw) => grid(
    columns: (auto, 1fr), column-gutter: 1.5mm, align: bottom,
    muted(8.5pt, words(one(node, "span"))),
    block(width: 100%, stroke: (bottom: 0.25mm), inset: (bottom: 1mm, left: 1mm), squeezed(strong(words(one(node, "b"))))),
  ),
  how: (node, draw) => block(spacing: 2.5mm, text(8pt, words(node))),
))
