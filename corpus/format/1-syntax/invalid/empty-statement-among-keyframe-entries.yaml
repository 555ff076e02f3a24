# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A line with only a time and an indent stands above a player entry
why: Wherever it stands, a body line has a statement, and this is none.
requirements: [statement-syntax]
invisible: [trailing-space]
expect: invalid
lines: [18]
check: 1
twin: format/1-syntax/valid/minimal-pregame
generated: true
