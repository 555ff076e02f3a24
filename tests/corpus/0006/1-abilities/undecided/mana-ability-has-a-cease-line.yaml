title: A mana ability has a cease line
why: The public writers never end a mana ability's ID, and the public validator accepts a file that does.
requirements: [mana-ability-never-resolves]
rules: [605.3b]
expect: undecided
question: An ability that used the stack ends with a cease line. For a mana ability, is that line required, allowed or
  forbidden?
