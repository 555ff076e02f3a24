title: Times have one, two and three decimals
why: Fractions are compared by value, so .25 is later than .125 and .5 equals .500.
requirements: [time-order, statement-syntax]
expect: valid
