title: An old life total above 2^53 is off by one
why: The two totals differ, but are the same floating-point number, so the public validator cannot tell them apart.
requirements: [statement-syntax, old-values-match]
expect: undecided
question: Must a validator tell a life total of 9007199254740993 from one of 9007199254740992?
