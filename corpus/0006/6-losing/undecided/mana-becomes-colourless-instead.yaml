title: Horizon Stone turns an unspent {G} colourless
why: No statement changes the type of mana, so the record uses a loss and an addition with a replacement. It stops before
  the next step line.
requirements: [lose-at-step-end, lose-cause]
rules: ['106.4', '500.5', 614.1a, 703.4q]
expect: undecided
question: How is mana recorded that changes type instead of being lost as a step ends (Horizon Stone, Kruphix)? Is it
  a lose-mana line followed by an add line with a replacement?
