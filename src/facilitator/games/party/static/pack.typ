#let lane(node) = rgb(styled(node, "--lane"))
#let pawn(node, size) = box(stroke: 0.25mm, radius: 50%, disc(
  text(size * 0.55, symbol(words(node).replace("\u{fe0e}", ""))),
  ..("data-colour", "data-ink").map(name => rgb(node.attrs.at(name))),
  size: size,
))
#let across(node) = int(node.attrs.style.match(regex("repeat.([0-9]+)")).captures.first())
#let cut(node, columns, height, each) = grid(
  columns: (1fr,) * columns, rows: height, stroke: dashed, inset: 1.5mm, align: center + horizon, ..kids(node).map(each),
)
#(rules += (
  privacy: (node, draw) => block(above: 7mm, fill: tone.soft, radius: 2mm, inset: 4mm, text(0.88em, words(node))),
  ties: (node, draw) => align(right, text(9pt, words(node))),
  board: (node, draw) => {
    let columns = across(node)
    let rows = kids(node).len() / (columns + 1)
    let height = (218mm - (rows - 1) * 1mm) / rows
    grid(columns: (17mm, ..(1fr,) * columns), rows: height, gutter: 1mm, align: center + horizon, ..kids(node).map(space => {
      if space.tag == "b" { return strong(words(space)) }
      let ground = if is(space, "start") { tone.soft } else if is(space, "finish") { tone.gold.lighten(80%) }
      block(width: 100%, height: 100%, radius: 3mm, stroke: 0.6mm + lane(space), fill: ground, if ground == none {
        text(rgb("#c3c7cd"), symbol(words(space).replace("\u{fe0e}", "")))
      } else { pawn(one(space, "fc-pawn"), calc.min(11mm, height * 0.8)) })
    }))
  },
  lanes: (node, draw) => block(above: 2mm, grid(
    columns: (17mm, ..(1fr,) * across(node)), gutter: 1mm, align: center,
    ..kids(node).map(name => fitted(9mm, text(0.9em, strong(words(name))))),
  )),
  player-cards: (node, draw) => cut(node, 2, 41mm, card => pad(x: 4mm, grid(
    columns: (auto, 1fr), column-gutter: 5mm, align: left + horizon,
    pawn(one(card, "fc-pawn"), 22mm),
    stack(
      spacing: 2mm,
      fitted(20mm, least: 0.3, text(2em, strong(words(one(card, "b"))))),
      if is(one(card, "b"), "blank") { v(10mm) },
      line(length: 100%, stroke: 1mm + lane(card)),
      muted(11pt, words(one(card, "small"))),
    ),
  ))),
  counters: (node, draw) => block(above: 6mm, cut(node, kids(node).len(), 18mm, each => pawn(one(each, "fc-pawn"), 13mm))),
  vote-cards: (node, draw) => cut(node, across(node), 33mm, card => stack(
    spacing: 2mm,
    pawn(one(card, "fc-pawn"), 17mm),
    squeezed(strong(words(one(card, "b")))),
    squeezed(muted(7pt, words(one(card, "small")))),
  )),
  vote-sheet: (node, draw) => for part in kids(node) {
    if part.tag != "table" { draw(part); continue }
    let heading(cell, body) = (body: if one(cell, "fc-pawn") == none { body } else {
      stack(spacing: 1.5mm, pawn(one(cell, "fc-pawn"), 6.5mm), fitted(10mm, strong(words(kids(cell).last()))))
    })
    text(8.5pt, table(
      columns: (13mm, 13mm, ..(1fr,) * every(part, "fc-pawn").len()), rows: (20mm, 9.7mm), inset: 1mm,
      align: center + horizon, stroke: 0.2mm + tone.muted, fill: (_, row) => if row == 0 { tone.soft },
      ..cells(part, draw, look: heading),
    ))
  },
))
