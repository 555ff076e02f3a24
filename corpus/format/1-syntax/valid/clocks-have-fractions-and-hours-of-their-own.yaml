title: Clocks have fractions and hours of their own
why: The three kinds of clock are written like the time of a line.
requirements: [statement-syntax]
expect: valid
