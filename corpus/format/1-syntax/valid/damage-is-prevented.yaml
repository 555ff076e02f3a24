title: An effect prevents combat damage
why: A damage line may end in prevented, and its cause may name a replacement.
requirements: [statement-syntax]
expect: valid
