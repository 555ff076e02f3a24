# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A fused spell's stack entry stops after the word fused, without the word controller
why: The statement is not complete there.
requirements: [statement-syntax]
expect: invalid
lines: [33]
check: 1
twin: format/1-syntax/valid/minimal-snapshot-of-fused-spell
generated: true
