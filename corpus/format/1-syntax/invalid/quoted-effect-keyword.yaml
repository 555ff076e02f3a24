# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: An effect entry has the word effect in quotes
why: A string never stands for the token it spells.
requirements: [statement-syntax]
expect: invalid
lines: [27]
check: 1
twin: format/1-syntax/valid/minimal-keyframe-with-effect
generated: true
