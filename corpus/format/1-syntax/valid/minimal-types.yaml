# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A land becomes a creature
why: It is the twin of cases that break a land's pt line or a types line, and has little else.
requirements: [statement-syntax]
expect: valid
generated: true
