title: The last line is five seconds after the others
why: Time may stand still or go forward from one line to the next.
requirements: [time-order, statement-syntax]
expect: valid
