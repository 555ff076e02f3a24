# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A new card line with a printing stops after "UNH", without a text
why: The statement is not complete there.
requirements: [statement-syntax]
expect: invalid
lines: [25]
check: 1
twin: format/1-syntax/valid/minimal-new-card-with-printing
generated: true
