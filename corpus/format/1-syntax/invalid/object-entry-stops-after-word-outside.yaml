# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A companion's keyframe entry stops after the word outside, without a text
why: The statement is not complete there.
requirements: [statement-syntax]
expect: invalid
lines: [26]
check: 1
twin: format/1-syntax/valid/minimal-keyframe-with-other-zones
generated: true
