title: An extension has an ID for a cause
why: The general form of a line allows a cause, but the public validator reads by as an argument and then rejects the
  ID.
requirements: [statement-syntax]
expect: undecided
question: 'May an extension line have a cause such as by #1, and if not, is that check 1 or check 5?'
