title: Extort announces its hybrid symbol as it resolves
why: The choice is made during resolution, for which decision 0033 gives no place.
requirements: [announcement-timing]
rules: [118.13b]
expect: undecided
question: When a hybrid or Phyrexian cost is paid as a spell or ability resolves, may a choose symbol line follow the
  resolve line, and is one required?
