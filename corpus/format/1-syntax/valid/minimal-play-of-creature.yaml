# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: Dryad Arbor is played as a creature
why: It is the twin of cases that break a creature land's play line, and has little else.
requirements: [statement-syntax]
expect: valid
generated: true
