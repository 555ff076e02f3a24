title: The lowest of three spells is countered
why: A countered object may be anywhere on the stack.
requirements: [resolves-from-top]
expect: valid
