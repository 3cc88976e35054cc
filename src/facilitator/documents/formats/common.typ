// Stands before every template. typesetting.py writes data.json.
#let data = json("data.json")
#let tone = data.colours.pairs().map(((name, code)) => (name, rgb(code))).to-dict()
#let sans = ("Segoe UI", "Helvetica Neue", "Noto Sans", "DejaVu Sans")
#let serif = ("Iowan Old Style", "Georgia", "Noto Serif", "DejaVu Serif")
#set text(font: sans, fill: tone.ink, lang: data.language, hyphenate: false)
#set list(marker: text(fill: tone.primary, "•"))

#let muted(size, body) = text(size: size, fill: tone.muted, body)
#let symbol(body) = text(font: "DejaVu Sans", body)
#let logos(height) = stack(dir: ltr, spacing: height / 2, ..data.logos.map(name => context {
  let wide = measure(image(name, height: height)).width > 3 * height
  box(height: height, align(horizon, if wide { image(name, width: 3 * height) } else { image(name, height: height) }))
}))

// Set smaller until it fits the height, so that a page never runs over.
#let fitted(height, body, least: 0.5) = layout(room => {
  let at(scale) = { set text(size: scale * 1em); body }
  let scale = 1
  while scale > least and measure(at(scale), width: room.width).height > height { scale -= 0.04 }
  at(scale)
})
