# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A keyframe lists a companion and the top card of a library
why: It is the twin of cases that break a companion's keyframe entry or a library card's keyframe entry, and has little
  else.
requirements: [statement-syntax]
expect: valid
generated: true
