// The book's design. The story arrives as JSON from pdf.py, and is never read as markup.
#let story = json(bytes(sys.inputs.story))
#let accent = rgb(story.accent)
#let quiet = luma(28%)
#let indent = 1.3em
#let spaced(body) = text(tracking: 0.07em, smallcaps(body))

#set document(title: story.title, author: if story.author == "" { () } else { story.author })
#set page(paper: "a5", margin: (x: 18mm, top: 22mm, bottom: 20mm))
#set text(font: "Libertinus Serif", size: 10.5pt, lang: story.language, number-type: "old-style")
#set par(justify: true, leading: 0.66em, spacing: 0.66em, first-line-indent: indent)
#set list(marker: [–], indent: indent)
#set enum(indent: indent)
#show link: set text(fill: accent)
#show heading: set text(size: 10.5pt, weight: "regular", hyphenate: false)
#show heading: set par(justify: false)

// A progress clock. Past twelve segments only the filled share is drawn.
#let radius = 3.8pt
#let dial(filled, size) = box(baseline: 18%, width: 2 * radius, height: 2 * radius, {
  let at(turn) = (radius * (1 + calc.sin(turn * 360deg)), radius * (1 - calc.cos(turn * 360deg)))
  let line-style = 0.4pt + accent
  if filled > 0 {
    let rim = range(25).map(step => at(filled / size * step / 24))
    place(polygon(fill: accent.lighten(45%), (radius, radius), ..rim))
  }
  if size <= 12 {
    for n in range(size) {
      place(line(start: (radius, radius), end: at(n / size), stroke: line-style))
    }
  }
  place(circle(radius: radius, stroke: line-style))
})

// No larger than the page allows, and a small picture is not blown up.
#let fitted(name, alt) = layout(room => {
  let natural = measure(image(name))
  let scale = calc.min(1, room.width / natural.width, 125mm / natural.height)
  image(name, alt: alt, width: natural.width * scale)
})

// "Yes, but" is never split over two lines.
#let outcome(said) = {
  h(0.08em)
  text(style: "normal", fill: accent, if said.len() < 20 { box(said) } else { said })
}

#let words(items) = for item in items {
  if type(item) == str { item; continue }
  let (kind, inside, detail) = item
  if kind == "outcome" { outcome(inside.join()) }
  else if kind == "em" { emph(words(inside)) }
  else if kind == "strong" { strong(words(inside)) }
  else if kind == "name" { text(style: "normal", tracking: 0.03em, smallcaps(words(inside))) }
  else if kind == "strike" { strike(words(inside)) }
  else if kind == "code" { raw(inside.join()) }
  else if kind == "link" { link(detail, words(inside)) }
  else if kind == "picture" { box(fitted(inside, detail)) }
  else { linebreak() }
}

#let apart(body, ..style) = block(above: 1.05em, below: 1.05em, width: 100%, ..style, {
  set par(first-line-indent: 0pt, justify: false)
  body
})

#let remark((said, note, clock)) = par({
  words(said)
  if note != "" {
    if said != () { linebreak() }
    if clock != none { dial(..clock); h(0.4em) }
    text(size: 7.8pt, style: "normal", number-type: "lining", note)
  }
})

#let blocks(items) = for (kind, ..fields) in items {
  let (first, second, ..) = fields + (none, none)
  if kind == "paragraph" {
    par(words(first))
  } else if kind == "speech" {
    par(first-line-indent: (amount: indent, all: true), words(first))
  } else if kind == "aside" {
    apart(inset: (left: indent), {
      set text(size: 9.6pt, style: "italic", fill: quiet, hyphenate: false)
      set par(leading: 0.55em, spacing: 0.7em)
      first.map(remark).join()
    })
  } else if kind == "entry" {
    set par(first-line-indent: 0pt, hanging-indent: indent, justify: false)
    block(above: 0.95em, par(text(fill: accent, spaced(first)) + h(0.7em) + second))
  } else if kind == "subheading" {
    block(above: 1.3em, below: 0.75em, sticky: true, strong(words(first)))
  } else if kind == "quote" {
    let rule = (left: 0.4pt + luma(65%))
    let ruled = block(inset: (left: 0.9em, y: 0.2em), stroke: rule, text(9.6pt, blocks(first)))
    apart(inset: (left: 0.4em, y: 0.1em), ruled)
  } else if kind == "list" {
    let items = first.map(item => [#blocks(item)])
    apart(if second == none { list(..items) } else { enum(start: second, ..items) })
  } else if kind == "verbatim" {
    // Small enough that a map's widest line fits the page, within reason.
    show raw: set text(size: calc.clamp(510 / calc.max(second, 1), 5, 8) * 1pt)
    apart(raw(first, block: true))
  } else if kind == "table" {
    let (head, ..rows) = first.map(row => row.map(cell => [#words(cell)]))
    let short = json.encode(first, pretty: false).len() < 1000 and rows.len() < 16
    let sides = (left: left, center: center, right: right)
    apart(breakable: not short, align(center, text(9pt, table(
      columns: head.len(), align: second.map(side => sides.at(side)), stroke: none,
      inset: (x: 0.5em, y: 0.35em),
      table.header(..head.map(smallcaps), table.hline(stroke: 0.4pt)),
      ..rows.flatten(), table.hline(stroke: 0.4pt),
    ))))
  } else if kind == "figure" {
    apart(breakable: false, align(center, {
      fitted(first, second)
      if second != "" { text(9pt, emph(second)) }
    }))
  } else {
    apart(inset: (y: 0.5em), align(center, line(length: 3em, stroke: 0.4pt + quiet)))
  }
}

// A heading that has one form for the contents and bookmarks, and another on its page.
#let titled(part, level, body, ..style) = {
  show heading: block(width: 100%, sticky: true, ..style, align(center, body))
  heading(level: level, part.heading)
}

#let opener(part, size: 21pt) = {
  if part.label != "" { block(below: 1.3em, text(fill: accent, spaced(part.label))) }
  text(size, part.title)
  if part.date != "" { block(above: 1.4em, text(9pt, fill: quiet, emph(part.date))) }
}

#let new-page() = {
  pagebreak(weak: true)
  [#metadata(none) <opener>]
  v(12mm)
}

#let running-head = context {
  let number = here().page()
  let opener = query(selector(<opener>).after(here())).at(0, default: none)
  if opener != none and opener.location().page() == number { return }
  let current = query(heading.where(level: 1).before(here())).at(-1, default: none)
  let words = if calc.even(number) or current == none { story.title } else { current.body }
  set par(justify: false)
  align(center, block(height: 1em, clip: true, outset: 2pt, text(8.5pt, fill: quiet, spaced(words))))
}

#page(align(center, {
  set par(justify: false, first-line-indent: 0pt, leading: 0.5em)
  v(2fr)
  text(if story.title.clusters().len() > 60 { 18pt } else { 28pt }, story.title)
  if story.subtitle != "" { block(above: 1.8em, text(13pt, emph(story.subtitle))) }
  block(above: 12mm, below: 12mm, image(bytes(story.emblem), width: 19mm))
  text(13pt, spaced(story.author))
  v(3fr)
  text(9.5pt, fill: quiet, emph(story.dates))
}))

#if story.parts.any(part => part.title != "") {
  set outline.entry(fill: repeat(text(fill: luma(55%))[.], gap: 0.45em))
  show outline.entry: set par(justify: false)
  show outline.entry: set text(fill: black)
  show outline.entry.where(level: 1): set block(above: if story.chaptered { 1.3em } else { 0.8em })
  show outline.entry.where(level: 2): set text(style: "italic")
  page({
    v(10mm)
    block(below: 10mm, width: 100%, align(center, text(17pt, story.contents)))
    outline(title: none, depth: story.depth, indent: indent)
  })
}

#set page(
  header: running-head,
  numbering: "1",
  footer: context align(center, text(9pt, fill: quiet, counter(page).display())),
)

#let previous = none
#for part in story.parts {
  let first-appendix = part.kind == "appendix" and previous != "appendix"
  if previous == none or part.kind == "chapter" or first-appendix { new-page() }
  if part.kind == "chapter" {
    titled(part, 1, opener(part), below: 12mm)
  } else if part.kind == "appendix" {
    titled(part, 1, opener(part, size: 16pt), above: 13mm, below: 7mm)
  } else if part.kind == "scene" {
    let body = text(12.5pt, fill: accent, emph(part.heading))
    titled(part, if story.chaptered { 2 } else { 1 }, body, above: 2.5em, below: 1.4em)
  }
  blocks(part.blocks)
  previous = part.kind
}
