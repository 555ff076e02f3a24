# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: The winner of a roll chooses who starts
why: It is the twin of cases that break a roll line or a choose first line, and has little else.
requirements: [statement-syntax]
expect: valid
generated: true
