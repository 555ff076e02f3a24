title: Minutes run to four digits
why: Minutes have no upper bound and are compared as numbers.
requirements: [time-order, statement-syntax]
expect: valid
