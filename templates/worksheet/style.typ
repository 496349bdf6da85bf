#let rule = 0.5pt + luma(60)
#let faint = luma(85)

// The heading of an exercise that goes on from the page before.
#let continued() = {
  let edges = query(selector(<exercise>).before(here()))
  if edges.len() > 0 and edges.last().value != none { text(size: 9pt, fill: faint, strong(edges.last().value) + " (계속)") }
}

#let sheet(title: "", footer: "", body) = {
  set document(title: title, date: datetime(year: 2000, month: 1, day: 1))
  set text(font: ("Pretendard", "Sheet Hanja"), size: 10pt, lang: "ko", cjk-latin-spacing: none, top-edge: 0.78em, bottom-edge: -0.1em)
  set par(leading: 0.72em, spacing: 0.95em, linebreaks: "simple")
  show math.equation: set text(font: ("New Computer Modern Math", "Pretendard"), size: 1.08em, weight: 450)
  show raw: set text(font: ("DejaVu Sans Mono", "Pretendard"), size: 8.6pt)
  show regex("[①-⑩]"): set text(size: 1.15em)
  set page(paper: "a4", margin: (x: 20mm, top: 18mm, bottom: 21mm), header-ascent: 25%, header: context continued(), footer: context {
    set text(size: 8pt, fill: faint)
    grid(columns: (1fr, auto, 1fr), column-gutter: 1em, align: (left, center, right), title, counter(page).display("1 / 1", both: true), footer)
  })
  body
}

#let masthead(title, name, number, points) = {
  text(size: 19pt, weight: "bold", title)
  v(0.2em)
  let label(word) = table.cell(fill: luma(235), text(size: 9pt, weight: "bold", word))
  table(
    columns: (auto, 1fr, auto, 1.4fr, auto, 27mm), inset: (x: 8pt, y: 8pt), align: horizon,
    stroke: (_, _) => (top: 1.2pt, bottom: rule),
    label[학번], number, label[이름], name, label[점수], align(right, [\/ #points]),
  )
}

#let notice(body) = block(width: 100%, stroke: rule, inset: 9pt, above: 1.2em, text(size: 9.5pt, body))

#let subheading(body) = block(above: 1.9em, sticky: true, text(size: 1.1em, body))

#let small(body) = text(size: 8pt, fill: faint, body)

#let exercise(breakable, body) = block(above: 2.1em, breakable: breakable, {
  body
  [#metadata(none)<exercise>]
})

#let quick-answers(..rows) = block(above: 1.2em, table(
  columns: (auto, 1fr), inset: (x: 6pt, y: 4.2pt), align: horizon, stroke: (_, _) => (y: 0.3pt + luma(150)),
  ..rows.pos().map(((label, answers)) => (text(size: 9pt, weight: "bold", label), text(size: 9.5pt, answers))).flatten(),
))

// Sticky, so that what is given stays on the page of the first thing asked.
#let question(label, title, id, points, long, body) = block(below: 1em, width: 100%, breakable: long, sticky: not long, {
  [#metadata[#label #title]<exercise>]
  block(stroke: (bottom: rule), inset: (bottom: 4pt), below: 0.9em, grid(
    columns: (auto, 1fr, auto), column-gutter: 0.7em, align: horizon,
    box(fill: luma(25), radius: 2pt, inset: (x: 5pt, y: 3.5pt), text(fill: white, weight: "bold", size: 9pt, label)),
    text(weight: "bold", size: 11.5pt, title),
    small[#id#h(0.8em)#points],
  ))
  body
})

#let part(number, long, body) = block(above: 1.15em, width: 100%, breakable: long, grid(columns: (if number == "" { 0pt } else { 1.9em }, 1fr), number, body))

#let choices(columns, ..items) = block(above: 0.9em, below: 0.5em, grid(
  columns: (1fr,) * columns, row-gutter: 0.75em, column-gutter: 0.5em,
  ..items.pos().map(((number, body)) => par(hanging-indent: 1.4em, box(width: 1.4em, number) + body)),
))

#let answer-line(note, id, width, room, body) = block(above: 0.5em, width: 100%, {
  v(room * 5mm)
  grid(
    columns: (1fr, auto, width), column-gutter: 0.6em, align: horizon,
    small(note), small(id), box(width: 100%, stroke: rule, inset: (x: 6pt, y: 6pt), align(center, text(size: 1.1em, body) + hide[0])),
  )
})

#let writing-box(lines, body) = block(width: 100%, stroke: rule, inset: 7pt, above: 0.8em, body + v(lines * 5.6mm))

#let code(source) = block(width: 100%, fill: luma(243), inset: 7pt, radius: 2pt, above: 0.8em, below: 0.8em, {
  set par(leading: 0.55em)
  raw(source, block: true)
})

#let aside(label, body) = block(width: 100%, stroke: (left: 2pt + luma(170)), inset: (left: 9pt, y: 2pt), above: 1em, {
  set text(size: 9.5pt)
  block(sticky: true, below: 0.7em, strong(label))
  body
})

#let figures(..images) = align(center, block(breakable: false, stack(dir: ltr, spacing: 6pt, ..images)))

#let decimal-cell(whole, fraction, before, after) = {
  box(width: before * 0.63em, align(right, whole))
  box(width: calc.max(after * 0.63 - 0.35, 0) * 1em, align(left, box(width: 10em, fraction)))
}

#let data-table(columns, ..cells) = align(center, block(breakable: cells.pos().len() > 20 * columns, stroke: (y: 0.8pt), {
  set text(size: 9.5pt, number-width: "tabular")
  table(
    columns: columns, align: center + horizon, inset: (x: if columns > 8 { 6pt } else { 10pt }, y: 4.5pt),
    stroke: (_, y) => if y == 1 { (top: rule) },
    ..cells,
  )
}))

#let tones = (right: rgb("#2e7d32"), partly: rgb("#c77700"), wrong: rgb("#b3261e"), pending: luma(135))

#let marked-part(tone, verdict, score, body) = block(above: 1.2em, width: 100%, stroke: (left: 2.5pt + tones.at(tone)), inset: (left: 9pt, y: 2pt), {
  block(sticky: true, below: 0.8em, strong(verdict) + h(1fr) + small(score))
  body
})

#let caption(body) = block(sticky: true, above: 1em, below: 0.6em, text(size: 8.5pt, weight: "bold", fill: faint, body))

// At 2.5 pixels to a point, or as wide as there is room for.
#let handwriting(data) = block(above: 0.6em, layout(room => {
  image(data, width: calc.min(room.width, measure(image(data)).width / 2.5))
}))

#let shaded(body) = block(width: 100%, fill: luma(243), inset: 7pt, radius: 2pt, above: 0.6em, body)

// Each line is its number, its text, and whether it is at fault.
#let listing(..lines) = block(above: 0.6em, grid(
  columns: (auto, 1fr), inset: (x: 5pt, y: 2.6pt),
  fill: (_, row) => if lines.pos().at(row).at(2) { rgb("#ffe2dd") } else { luma(243) },
  ..lines.pos().map(((number, text, _)) => (align(right, small(number)), raw(text))).flatten(),
))
