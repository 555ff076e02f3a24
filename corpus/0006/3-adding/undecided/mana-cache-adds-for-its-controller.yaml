title: Mana Cache gives the mana to its controller, who did not activate it
why: 'The play is wrong, but only the card''s text shows it: other abilities do add mana for another player.'
requirements: [add-event-form]
rules: ['106.1', '107.4']
report: https://github.com/magefree/mage/issues/14381
expect: undecided
question: When an ability's text is a plain instruction to add mana, must the add line name that ability's controller,
  or may a validator leave the player unchecked?
