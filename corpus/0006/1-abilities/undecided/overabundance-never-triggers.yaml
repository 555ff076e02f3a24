title: Mishra's Workshop is tapped and Overabundance does nothing
why: The record agrees with itself; only Overabundance's text, which it never shows, says that a trigger was missed.
requirements: [mana-ability-identified]
rules: [605.1b, 605.4a]
report: https://github.com/magefree/mage/issues/2826
expect: undecided
question: A land is tapped for mana while a permanent with a triggered mana ability is on the battlefield, and no line
  records that ability. Is the file invalid, or is it a valid record of a game that was played wrongly?
