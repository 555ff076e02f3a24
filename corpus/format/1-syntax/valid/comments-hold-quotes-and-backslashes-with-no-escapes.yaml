title: Comments hold quotes and backslashes with no escapes
why: A comment is not a string, so a writer that escapes it changes it.
requirements: [statement-syntax]
expect: valid
