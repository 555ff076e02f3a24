title: The time goes from 9:59.999 to 10:00
why: The later time sorts first as text and has the smaller fraction, but it is one millisecond later.
requirements: [time-order]
expect: valid
