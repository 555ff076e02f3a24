title: A mana ability is activated and then taken back
why: The format has no line for reversing an action, so this record undoes the mana and the tap with unknown causes.
requirements: [mana-ability-cost-recorded]
rules: [602.2b, '733.1']
expect: undecided
question: A player taps a land for mana and the activation is then reversed. Should a writer leave the ability out, or
  write it and undo its lines? If it undoes them, with what cause?
