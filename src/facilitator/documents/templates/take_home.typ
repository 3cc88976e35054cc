// take_home.css, for the PDF.
#let looks = (noticed: (tone.primary, white), missed: (tone.gold, tone.ink))
#let pin(node, kind, size) = disc(text(size * 0.58, words(node)), ..looks.at(kind), size: size, round: kind == "noticed")

#let photo(node) = layout(room => {
  let svg = one(node, "svg")
  let aspect = 1000 / float(svg.attrs.viewbox.split().last())
  let width = calc.min(room.width, (calc.min(room.height, 125mm) - 5mm) * aspect)
  let source = every(data.tree, "image").find(each => "#" + each.attrs.id == one(svg, "use").attrs.href)
  set align(center)
  box(width: width, {
    image(source.attrs.href, width: 100%)
    for mark in every(svg, "g") {
      let (x, y) = mark.attrs.transform.split().map(part => amount(part) / 1000 * width - 3mm)
      place(top + left, dx: x, dy: y, pin(mark, mark.classes.first(), 6mm))
    }
  })
  block(above: 1.5mm, muted(6.5pt, words(one(node, "figcaption"))))
})

#let code(svg) = image(width: 34mm, format: "svg", bytes(
  "<svg xmlns='http://www.w3.org/2000/svg' viewBox='" + svg.attrs.viewbox + "'>"
  + kids(svg).map(path => "<path " + path.attrs.pairs().map(((name, value)) => name + "='" + value + "'").join(" ") + "/>").join()
  + "</svg>"
))

#(rules += (
  article: (node, draw) => text(9.5pt, grid(
    columns: 1fr, rows: kids(node).map(part => if part.tag == "figure" { 1fr } else { auto }), row-gutter: 3.5mm,
    ..kids(node).map(draw),
  )),
  header: (node, draw) => block(width: 100%, inset: (bottom: 2.5mm), stroke: (bottom: 2pt + tone.primary), grid(
    columns: (1fr, auto), column-gutter: 4mm, align: bottom,
    stack(
      spacing: 3mm,
      squeezed(muted(0.85em, words(one(node, "p")))),
      squeezed(text(font: serif, size: 1.7em, strong(words(one(node, "h1"))))),
    ),
    logos(8mm),
  )),
  figure: (node, draw) => photo(node),
  h2: (node, draw) => block(text(font: serif, size: 1.15em, fill: tone.primary, strong(words(node)))),
  counts: (node, draw) => grid(columns: (1fr,) * kids(node).len(), gutter: 2mm, fill: tone.soft, inset: 2.5mm, ..kids(node).map(item => stack(
    spacing: 2mm,
    item.children.first(),
    text(font: serif, size: 1.9em, fill: tone.primary, strong(words(one(item, "b")))),
    draw(one(item, "small")),
  ))),
  lists: (node, draw) => grid(columns: (1fr,) * calc.max(1, kids(node).len()), gutter: 5mm, ..kids(node).map(each => kids(each).map(draw).join())),
  ol: (node, draw) => grid(columns: (6.5mm, 1fr), row-gutter: 1.2mm, align: horizon, ..kids(node).map(item => (
    pin(one(item, "i"), node.classes.first(), 4.5mm),
    text(0.92em, draw(one(item, "span"))),
  )).flatten()),
  blank: (node, draw) => block(width: 100%, height: 5mm, stroke: (bottom: 0.2mm + tone.muted)),
  commitment: (node, draw) => block(fill: tone.gold.lighten(80%), radius: 2mm, inset: 3.5mm, grid(
    columns: (1fr, auto), column-gutter: 4mm, align: horizon,
    kids(one(node, "div")).map(draw).join(),
    code(one(node, "svg")),
  )),
))
