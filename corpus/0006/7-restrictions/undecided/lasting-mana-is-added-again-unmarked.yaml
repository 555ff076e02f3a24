title: Klauth's mana is carried into the next step without its restriction
why: The second add line makes no new mana, and the first is marked.
requirements: [restriction-recorded]
rules: ['106.6']
expect: undecided
question: When restricted mana outlasts a step and is added again, must the new line repeat the restriction?
