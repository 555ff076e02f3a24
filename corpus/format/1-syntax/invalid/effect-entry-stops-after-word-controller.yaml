# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: An effect entry stops after the word controller, without a player
why: The statement is not complete there.
requirements: [statement-syntax]
expect: invalid
lines: [27]
check: 1
twin: format/1-syntax/valid/minimal-keyframe-with-effect
generated: true
