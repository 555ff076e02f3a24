# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: An identify line with a printing has 2mtgo:771 for a source id
why: The whole token must have the form of a source id.
requirements: [statement-syntax]
expect: invalid
lines: [26]
check: 1
twin: format/1-syntax/valid/minimal-identify-with-printing
generated: true
