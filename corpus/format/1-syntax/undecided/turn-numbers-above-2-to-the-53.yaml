title: Two turns both have the number 2^53
why: The second number is not the first plus 1, but in floating point it is, and the public validator compares such integers
  inexactly.
requirements: [turn-numbers]
expect: undecided
question: Do integers have an upper bound, or must a validator compare those of 2^53 and above exactly?
