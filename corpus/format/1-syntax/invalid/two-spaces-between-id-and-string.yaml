# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: 'A resolve line has two spaces between #1 and "Grizzly Bears"'
why: Tokens are exactly one space apart.
requirements: [statement-syntax]
expect: invalid
lines: [26]
check: 1
twin: format/1-syntax/valid/minimal-resolve
generated: true
