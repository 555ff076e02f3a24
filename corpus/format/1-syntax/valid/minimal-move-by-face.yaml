# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A card enters the battlefield with its second face up
why: It is the twin of cases that break a move line with a face, and has little else.
requirements: [statement-syntax]
expect: valid
generated: true
