title: Cards go to the top, second from the top and the bottom of a library
why: A move's place is a bare top or bottom, or top with a number from 2 up.
requirements: [statement-syntax]
expect: valid
