# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A keyframe lists a card that is exiled with another
why: It is the twin of cases that break an exiled card's keyframe entry, and has little else.
requirements: [statement-syntax]
expect: valid
generated: true
