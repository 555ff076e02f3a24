title: Dryad Militant announces as it is plotted, and is cast two turns later
why: Fblthp makes the plot cost hybrid, so a symbol is chosen for a special action long before the cast. The decision
  covers only casts and activations.
requirements: [announcement-timing]
rules: [118.13c]
expect: undecided
question: When a special action such as plotting has a hybrid or Phyrexian cost, is the choice recorded, and does it stand
  before or after the special line?
