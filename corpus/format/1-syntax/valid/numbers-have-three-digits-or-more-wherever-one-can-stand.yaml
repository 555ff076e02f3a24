title: Numbers have three digits or more wherever one can stand
why: No number is cut to one or two digits, or to a byte.
requirements: [statement-syntax]
expect: valid
