title: Strings hold characters that other languages would escape
why: An apostrophe, a slash, angle brackets, an emoji, a soft hyphen and a zero-width joiner are all written as they are.
requirements: [statement-syntax]
expect: valid
