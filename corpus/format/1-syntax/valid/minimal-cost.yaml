# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: Sphere of Resistance raises the cost of Fog
why: It is the twin of cases that break a cost line, and has little else.
requirements: [statement-syntax]
expect: valid
generated: true
