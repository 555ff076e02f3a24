# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A land becomes a copy of another
why: It is the twin of cases that break a become-copy line, and has little else.
requirements: [statement-syntax]
expect: valid
generated: true
