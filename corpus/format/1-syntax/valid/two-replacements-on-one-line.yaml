title: Two replacements change one event, and life goes below zero
why: The word replacement may repeat after a cause, and a life total is signed.
requirements: [statement-syntax]
expect: valid
