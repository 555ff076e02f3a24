title: An Aura is attached to the token that has not ceased
why: The host on an attach line is live.
requirements: [ids-are-live]
expect: valid
