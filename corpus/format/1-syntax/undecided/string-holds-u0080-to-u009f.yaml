title: A string holds U+0080, U+0085 and U+009F
why: The public validator accepts these control characters, but the public writer turns them into spaces.
requirements: [no-control-characters]
invisible: [line-separator]
expect: undecided
question: Are U+0080 to U+009F among the control characters that a line may not hold?
