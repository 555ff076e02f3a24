# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A line with a replacement stops after the word replacement, without an ID
why: The statement is not complete there.
requirements: [statement-syntax]
expect: invalid
lines: [28]
check: [1, 5]
twin: format/1-syntax/valid/minimal-replacement
generated: true
