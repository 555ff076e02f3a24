# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A name is chosen for Pithing Needle
why: It is the twin of cases that break a choice of name, and has little else.
requirements: [statement-syntax]
expect: valid
generated: true
