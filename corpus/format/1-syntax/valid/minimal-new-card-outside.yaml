# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A card outside the game is introduced
why: It is the twin of cases that break a sideboard card's new line, and has little else.
requirements: [statement-syntax]
expect: valid
generated: true
