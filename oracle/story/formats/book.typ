// The book's design. The story arrives as JSON from pdf.py, and is never read as markup.
#let story = json(bytes(sys.inputs.story))
#let accent = rgb(story.accent)
#let quiet = luma(28%)
#let indent = 1.3em
#let spaced(body) = text(tracking: 0.07em, smallcaps(body))

#set document(title: story.title, author: if story.author == "" { () } else { story.author })
#set page(paper: "a5", margin: (x: 18mm, top: 22mm, bottom: 20mm))
#set text(font: "Libertinus Serif", size: 10.5pt, lang: story.language, number-type: "old-style")
#set text(dir: if story.rtl { rtl } else { ltr })
#let leading-edge(amount) = if story.rtl { (right: amount) } else { (left: amount) }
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
#let fitted(name, alt, pixels) = layout(room => {
  let natural = measure(image(name))
  let wanted = if pixels == none { 1 } else { pixels * 0.5pt / natural.width }
  let scale = calc.min(wanted, room.width / natural.width, 125mm / natural.height)
  image(name, alt: alt, width: natural.width * scale)
})

// "Yes, but" is never split over two lines.
#let outcome(said) = {
  h(0.08em)
  text(style: "normal", fill: accent, if said.len() < 20 { said.replace(" ", "\u{a0}") } else { said })
}

// On typst's first pass nothing has a page yet. Room is kept for the contents and for page numbers,
// or they would push everything along on the second pass, and the whole book would need a third.
#let part-label(index) = label("part-" + str(index))
#let is-first-pass() = query(part-label(0)) == ()

// The pages on which some runs of parts begin.
#let pages(runs) = context {
  if is-first-pass() {
    return runs.map(((first, last)) => if first == last [000] else [000–000]).join[, ]
  }
  let found = runs.map(run => run.map(index => locate(part-label(index))))
  let shown(place) = link(place, str(place.page()))
  found.dedup(key: run => run.map(location.page)).map(((first, last)) => {
    if first.page() == last.page() { shown(first) } else [#shown(first)–#shown(last)]
  }).join[, ]
}

#let words(items) = for item in items {
  if type(item) == str { item; continue }
  let (kind, inside, detail) = item
  if kind == "outcome" { outcome(inside.join()) }
  else if kind == "em" { emph(words(inside)) }
  else if kind == "strong" { strong(words(inside)) }
  else if kind == "name" { h(0.05em); text(style: "normal", tracking: 0.03em, smallcaps(words(inside))) }
  else if kind == "strike" { strike(words(inside)) }
  else if kind == "code" { raw(inside.join()) }
  else if kind == "link" { link(detail, words(inside)) }
  else if kind == "picture" { box(fitted(inside, ..detail)) }
  else if kind == "mark" { highlight(fill: rgb("#f4e6b0"), words(inside)) }
  else if kind == "footnote" { footnote(words(inside)) }
  else if kind == "pages" { if detail == "" [[#pages(inside)]] else [#emph(detail) [#pages(inside)]] }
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
    apart(inset: leading-edge(indent), {
      set text(size: 9.6pt, style: "italic", fill: quiet, hyphenate: false)
      set par(leading: 0.55em, spacing: 0.7em)
      first.map(remark).join()
    })
  } else if kind == "entry" {
    set par(first-line-indent: 0pt, hanging-indent: indent, justify: false)
    let (about, where) = second
    block(above: 0.95em, par({
      text(fill: accent, spaced(first)) + h(0.7em) + words(about)
      if where != () { [ ] + text(9pt, fill: quiet, words(where)) }
    }))
  } else if kind == "subheading" {
    block(above: 1.3em, below: 0.75em, sticky: true, strong(words(first)))
  } else if kind == "quote" {
    let rule = leading-edge(0.4pt + luma(65%))
    let ruled = block(inset: leading-edge(0.9em) + (y: 0.2em), stroke: rule, text(9.6pt, blocks(first)))
    apart(inset: leading-edge(0.4em) + (y: 0.1em), ruled)
  } else if kind == "callout" {
    apart(inset: 0.9em, fill: luma(96%), text(9.6pt, blocks(first)))
  } else if kind == "document" {
    apart(inset: (x: 2 * indent, y: 0.4em), text(9.6pt, style: "italic", blocks(first)))
  } else if kind == "premise" {
    set par(spacing: 1.1em)
    apart(inset: (x: 2 * indent, bottom: 1.5em), align(center, text(hyphenate: false, blocks(first))))
  } else if kind == "tasks" {
    apart(list(marker: none, body-indent: 0pt, ..first.map(item => [#blocks(item)])))
  } else if kind == "drawing" {
    apart(breakable: false, align(center, layout(room => {
      let natural = measure(image(bytes(first)))
      let scale = calc.min(1, room.width / natural.width, 135mm / natural.height)
      image(bytes(first), width: natural.width * scale)
      if second != "" { text(9pt, emph(second)) }
    })))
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
      fitted(first, ..second)
      if second.first() != "" { text(9pt, emph(second.first())) }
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

#let level-of(part) = if part.kind == "scene" and story.chaptered { 2 } else { 1 }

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
  if is-first-pass() { return }
  let number = here().page()
  let opener = query(selector(<opener>).after(here())).at(0, default: none)
  if opener != none and opener.location().page() == number { return }
  let current = query(heading.where(level: 1).before(here())).at(-1, default: none)
  let at-the-back = query(selector(<back>).before(here())) != ()
  let words = if calc.even(number) or current == none or at-the-back { story.title } else { current.body }
  set par(justify: false)
  align(center, block(height: 1em, clip: true, outset: 2pt, text(8.5pt, fill: quiet, spaced(words))))
}

#if story.cover != "" {
  page(margin: 0pt, image(story.cover, width: 100%, height: 100%, fit: "contain"))
}

#page(align(center, {
  set par(justify: false, first-line-indent: 0pt, leading: 0.5em)
  v(2fr)
  let size = if story.title.clusters().len() > 60 { 18pt } else { 28pt }
  // Two lines of much the same length, rather than one word left over.
  layout(room => {
    let title = text(size, story.title)
    let length = measure(title).width
    let is-two-lines = room.width < length and length < 1.4 * room.width
    block(width: if is-two-lines { 0.7 * length } else { 100% }, title)
  })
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
  let gap = if story.chaptered { 1.3em } else { 0.8em }
  show outline.entry.where(level: 1): set block(above: gap)
  show outline.entry.where(level: 2): set text(style: "italic")
  page({
    v(10mm)
    block(below: 10mm, width: 100%, align(center, text(17pt, story.contents)))
    outline(title: none, depth: story.depth, indent: indent)
    context if is-first-pass() {
      for part in story.parts.filter(part => part.title != "") {
        if level-of(part) == 1 { block(above: gap, part.heading) }
        else if story.depth > 1 { block(part.heading) }
      }
    }
  })
}

#set page(
  header: running-head,
  numbering: "1",
  footer: context align(center, text(9pt, fill: quiet, str(here().page()))),
)

#let previous = none
#for (index, part) in story.parts.enumerate() {
  let first-appendix = part.kind == "appendix" and previous != "appendix"
  if previous == none or part.kind == "chapter" or first-appendix { new-page() }
  let is-epigraph = index == 0 and part.blocks.len() == 1 and part.blocks.first().first() == "premise"
  if is-epigraph and story.chaptered { v(35mm) }  // it has the page to itself
  if first-appendix [#metadata(none) <back>]
  if part.kind == "chapter" {
    titled(part, 1, opener(part), below: 12mm)
  } else if part.kind == "appendix" {
    titled(part, 1, opener(part, size: 16pt), above: 13mm, below: 7mm)
  } else if part.kind == "scene" {
    let body = text(12.5pt, fill: accent, emph(part.heading))
    titled(part, level-of(part), body, above: 2.5em, below: 1.4em)
  }
  [#metadata(none)#part-label(index)]
  blocks(part.blocks)
  previous = part.kind
}
