title: A restriction is worded with quotes and a line break
why: Its text is escaped like any other string.
requirements: [statement-syntax]
expect: valid
