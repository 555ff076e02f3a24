title: Fractions of a second fall just short of a minute
why: Rounding any of them would write sixty seconds or the next minute.
requirements: [statement-syntax, time-order]
expect: valid
