# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: Oblivion Ring holds a card in exile
why: It is the twin of cases that break a move to exile, and has little else.
requirements: [statement-syntax]
expect: valid
generated: true
