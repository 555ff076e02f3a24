# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: Half of a split card is cast
why: It is the twin of cases that break a cast line with a face, and has little else.
requirements: [statement-syntax]
expect: valid
generated: true
