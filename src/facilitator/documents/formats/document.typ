// A content.Document on A4.
#set document(title: data.plain_title, keywords: data.keywords)
#set text(size: 9.5pt)
#set par(leading: 0.62em, spacing: 0.9em)
#set page(
  paper: "a4",
  margin: (x: 18mm, top: 16mm, bottom: 18mm),
  footer: context muted(7.5pt, grid(
    columns: (1fr, auto),
    column-gutter: 5mm,
    data.footer,
    counter(page).display("1 / 1", both: true),
  )),
)
#show heading.where(level: 1): it => block(
  width: 100%, above: 1.5em, below: 0.8em, inset: (bottom: 0.4em), sticky: true,
  stroke: (bottom: 0.5pt + tone.line),
  text(font: serif, size: 15pt, fill: tone.primary, it.body),
)
#show heading.where(level: 2): set text(size: 10.5pt)
#show heading.where(level: 2): set block(above: 1.4em, below: 0.7em)

#let flag(words) = if words != "" {
  highlight(fill: tone.gold, extent: 1.5pt, strong(words))
  h(0.5em)
}
#let legend(entries) = align(center, muted(0.85em, entries.map(box).join(h(1.3em))))
#let keyed(sign, colour, label) = [#text(fill: rgb(colour), symbol(sign)) #label]

#let figures(items) = if items.len() > 0 {
  block(breakable: false, grid(
    columns: (1fr,) * if items.len() > 4 { 3 } else { items.len() },
    gutter: 2.5mm,
    ..items.map(((figure, what, counts)) => grid.cell(fill: tone.soft, inset: 3mm, {
      set par(spacing: 0.65em, leading: 0.45em)
      let size = if figure.clusters().len() > 9 { 1.15em } else if figure.len() > 5 { 1.6em } else { 2.1em }
      block(height: 1.6em, align(bottom, text(font: serif, size: size, weight: "bold", fill: tone.primary, figure)))
      par(what)
      par(muted(0.85em, counts))
    })),
  ))
}

#let bars(series) = {
  let (labels, notes, layers, axis, most, colours, mark) = series
  let bar(row) = box(width: 100%, height: 1.05em, fill: rgb("#efece4"), {
    let before = 0%
    for (place-in-stack, (_, counts, colour, _)) in layers.enumerate() {
      let colour = if place-in-stack == 0 and colours.len() > 0 { colours.at(row) } else { colour }
      let width = 100% * counts.at(row) / most
      place(left, dx: before, rect(width: width, height: 100%, fill: rgb(colour)))
      before += width
    }
    if mark != none {
      let dashes = (paint: tone.ink, dash: "densely-dashed", thickness: 0.9pt)
      place(left + top, dx: 100% * mark.at(0), dy: -0.2em, line(length: 1.45em, angle: 90deg, stroke: dashes))
    }
  })
  block(breakable: labels.len() > 14, {
    set par(leading: 0.4em)
    grid(
      columns: (32%, 1fr, 23%), column-gutter: 2.5mm, row-gutter: 0.5em, align: horizon,
      ..labels.enumerate().map(((row, label)) => (label, bar(row), text(0.9em, notes.at(row)))).flatten(),
    )
    let keys = layers.filter(layer => layer.at(0) != "").map(layer => keyed("■", layer.at(2), layer.at(0)))
    legend((axis, ..keys, ..if mark != none { (keyed("┆", data.colours.ink, mark.at(1)),) }))
  })
}

#let cards(items, across) = grid(
  columns: (1fr,) * across, gutter: 3.2mm,
  ..items.map(((picture, words, count, label, flagged)) => grid.cell(breakable: false, {
    set par(leading: 0.42em, spacing: 0.55em)
    set text(0.88em)
    if picture != none { block(below: 0.6em, image(picture, width: 100%, alt: words)) }
    par(flag(flagged) + words)
    par(text(0.92em, fill: tone.primary, strong(count)))
    if label != "" { par(muted(0.9em, label)) }
  })),
)

#let key(items) = {
  set text(0.84em)
  set par(leading: 0.38em)
  let entry(row) = if row == none { ([], []) } else {
    let (sign, colour, number, words, note, flagged) = row
    (text(fill: rgb(colour), [#symbol(sign) *#number*]), [#flag(flagged)#words #muted(0.9em, note)])
  }
  let half = calc.ceil(items.len() / 2)
  grid(
    columns: (2.7em, 1fr) * 2, column-gutter: (0em, 1em, 0em), row-gutter: 0.55em,
    ..range(half).map(row => entry(items.at(row)) + entry(items.at(row + half, default: none))).flatten(),
  )
}

#let draw(part, across: 4, leads: false) = if part.kind == "Text" {
  let words = (body: part.text, lead: strong(part.text), note: muted(0.85em, part.text))
  block(sticky: leads, par(words.at(part.tone)))
} else if part.kind == "Bullets" {
  list(..part.items)
} else if part.kind == "Figures" {
  figures(part.items)
} else if part.kind == "Bars" {
  bars(part.series)
} else if part.kind == "Cards" {
  cards(part.items, across)
} else if part.kind == "Key" {
  key(part.items)
} else if part.kind == "Picture" {
  block(breakable: false, width: 100%, align(center, {
    image(part.image, width: calc.min(150mm, 72mm * part.aspect), alt: part.alt)
    if part.caption != "" { block(above: 0.5em, muted(0.75em, part.caption)) }
    if part.legend.len() > 0 { legend(part.legend.map(entry => keyed(..entry))) }
  }))
} else if part.kind == "Table" {
  table(
    columns: (2fr, ..(1fr,) * (part.head.len() - 1)), inset: (x: 0pt, y: 0.5em), column-gutter: 0pt,
    stroke: (_, _) => (bottom: 0.5pt + tone.line),
    table.header(..part.head.map(cell => table.cell(align: bottom, muted(0.85em, strong(cell))))),
    ..part.items.flatten().map(cell => pad(right: 2mm, cell)),
  )
}

#fitted(258mm, least: 0.6, {
  set text(1.1em)
  block(width: 100%, inset: (bottom: 3mm), stroke: (bottom: 2pt + tone.primary), grid(
    columns: (1fr, auto), column-gutter: 6mm,
    {
      set par(spacing: 0.75em, leading: 0.4em)
      par(text(0.85em, fill: tone.primary, weight: "bold", tracking: 0.06em, upper(data.kind)))
      par(text(font: serif, size: if data.title.len() > 60 { 1.6em } else { 2.3em }, weight: "bold", data.title))
      par(muted(1.05em, (data.client, data.date).filter(part => part != "").map(box).join(" · ")))
    },
    logos(10mm),
  ))
  if data.simulated != "" { block(width: 100%, fill: tone.gold, inset: 2mm, strong(data.simulated)) }
  figures(data.figures.items)
  grid(
    columns: (31mm, 1fr), inset: (y: 0.95em), stroke: (_, row) => if row > 0 { (top: 0.5pt + tone.line) },
    ..data.answers.map(section => (
      pad(right: 4mm, text(font: serif, size: 1.15em, weight: "bold", fill: tone.primary, section.heading)),
      section.blocks.map(part => draw(part, across: 3)).join(),
    )).flatten(),
  )
})
#pagebreak(weak: true)
#for section in data.sections {
  if section.chapter != "" { heading(level: 1, section.chapter) }
  if section.heading != "" { heading(level: 2, section.heading) }
  for (at, part) in section.blocks.enumerate() {
    draw(part, leads: section.blocks.at(at + 1, default: (kind: "Text")).kind != "Text")
  }
}
