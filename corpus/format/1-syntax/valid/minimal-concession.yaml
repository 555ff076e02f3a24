# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: The only event of a game is a concession
why: It is the twin of cases that break a concede line, and has little else.
requirements: [statement-syntax]
expect: valid
generated: true
