title: Lion's Eye Diamond is activated in the middle of a cast
why: Other mana abilities may be activated here; only this card's own timing restriction forbids it.
requirements: [mana-ability-immediate]
rules: [602.5e, 605.3a]
report: https://github.com/Card-Forge/forge/issues/3788
expect: undecided
question: A mana ability whose text allows it only as an instant is activated between a cast line and its payment. Is
  the file invalid, or is it a valid record of an illegal play?
