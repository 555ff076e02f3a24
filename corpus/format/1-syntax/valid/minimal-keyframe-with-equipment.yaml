# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A keyframe lists a creature and its Equipment
why: It is the twin of cases that break a creature's keyframe entry or an Equipment's keyframe entry, and has little else.
requirements: [statement-syntax]
expect: valid
generated: true
