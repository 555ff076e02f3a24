# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A creature is introduced as it attacks
why: It is the twin of cases that break an attacker's new line, and has little else.
requirements: [statement-syntax]
expect: valid
generated: true
