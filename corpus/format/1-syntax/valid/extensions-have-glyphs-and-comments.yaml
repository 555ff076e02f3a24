title: Extensions have glyphs and comments
why: A comment of lowercase letters is not one more argument.
requirements: [statement-syntax]
expect: valid
