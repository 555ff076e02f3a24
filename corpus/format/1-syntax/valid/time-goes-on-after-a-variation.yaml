title: The line after a variation has the time of the line before it
why: A dash is no time, so the main line's times are compared across the variation.
requirements: [time-order, variation-syntax]
expect: valid
