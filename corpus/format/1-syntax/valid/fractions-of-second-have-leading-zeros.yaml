title: Fractions of a second have leading zeros
why: A thousandth is not a tenth, and seconds below ten keep their zero beside a fraction.
requirements: [statement-syntax, time-order]
expect: valid
