title: A face-down creature that was a copy is identified after it leaves
why: The copied name was never its own, and the name from identify outlasts a later stay on the battlefield.
requirements: [identify-hidden-only, object-names]
expect: valid
