# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A player keeps a hand, and the line has a glyph
why: It is the twin of cases that break a keep line, and has little else.
requirements: [statement-syntax]
expect: valid
generated: true
