# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: Mana of unknown origin may have a restriction
why: It is the twin of cases that break an add line with a restriction, and has little else.
requirements: [statement-syntax]
expect: valid
generated: true
