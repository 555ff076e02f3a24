title: Announcements use all five shapes of split symbol and all eight payments
why: Each is one token, although it starts with a brace as a comment does.
requirements: [statement-syntax]
expect: valid
