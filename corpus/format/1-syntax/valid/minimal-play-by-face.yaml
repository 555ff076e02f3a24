# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: The second face of a card is played tapped
why: It is the twin of cases that break a play line with a face, and has little else.
requirements: [statement-syntax]
expect: valid
generated: true
