"""Pages in columns, set by ReportLab's Platypus from a template's markup.

The template decides what is printed, but its CSS is for browsers only, and `styles` repeats it.

Each child of `<main>` is a band, whose `data-columns` says how many go across. An empty link with
`data-folio` prints that text and then its target's page, and one with `data-page` prints the page
in place of its own text. Blocks with the same `data-spread` are kept on one opening.

The book is laid out once, with room left for each page number, and drawn afterwards. So references
are true without a second layout, and pages can be drawn in the order that folding needs.
"""
