# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A card in hand is introduced
why: It is the twin of cases that break a new card line, and has little else.
requirements: [statement-syntax]
expect: valid
generated: true
