# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: An Equipment's keyframe entry stops after the word attached, without an ID
why: The statement is not complete there.
requirements: [statement-syntax]
expect: invalid
lines: [27]
check: 1
twin: format/1-syntax/valid/minimal-keyframe-with-equipment
generated: true
