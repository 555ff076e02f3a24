# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A card is introduced with its position, printing and source id
why: It is the twin of cases that break a new card line with a printing, and has little else.
requirements: [statement-syntax]
expect: valid
generated: true
