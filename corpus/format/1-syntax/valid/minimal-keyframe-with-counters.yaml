# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A keyframe lists a Saga with its counter
why: It is the twin of cases that break a Saga's keyframe entry, and has little else.
requirements: [statement-syntax]
expect: valid
generated: true
