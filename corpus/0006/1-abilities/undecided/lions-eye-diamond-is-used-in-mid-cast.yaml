title: Lion's Eye Diamond is activated in the middle of a cast
why: 'The play is illegal, on purpose: it is the reported mistake. The mana trail is complete, and only this card''s own
  timing restriction forbids the activation.'
requirements: [mana-ability-immediate]
rules: [602.5e, 605.3a]
report: https://github.com/Card-Forge/forge/issues/3788
expect: undecided
question: A mana ability whose text allows it only as an instant is activated between a cast line and its payment. Is
  the file invalid, or is it a valid record of an illegal play?
