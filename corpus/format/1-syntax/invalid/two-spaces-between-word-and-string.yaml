# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: An incomplete line has two spaces between incomplete and "the log ends"
why: Tokens are exactly one space apart.
requirements: [statement-syntax]
expect: invalid
lines: [19]
check: 1
twin: format/1-syntax/valid/minimal-pregame
generated: true
