# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A keep line has x$2 for a glyph
why: The whole token must have the form of a glyph.
requirements: [statement-syntax]
expect: invalid
lines: [19]
check: 1
twin: format/1-syntax/valid/minimal-glyph
generated: true
