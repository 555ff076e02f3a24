# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: 'An attach line has #2a for an ID'
why: The whole token must have the form of an ID.
requirements: [statement-syntax]
expect: invalid
lines: [27]
check: 1
twin: format/1-syntax/valid/minimal-attach
generated: true
