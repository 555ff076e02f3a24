# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A spell's target dies, and the spell fizzles
why: It is the twin of cases that break a fizzle line, and has little else.
requirements: [statement-syntax]
expect: valid
generated: true
