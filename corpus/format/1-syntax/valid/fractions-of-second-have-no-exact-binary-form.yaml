title: Fractions of a second have no exact binary form
why: Taking the minutes off such a time, or multiplying it by 1,000, gives a hair too much or too little.
requirements: [statement-syntax, time-order]
expect: valid
