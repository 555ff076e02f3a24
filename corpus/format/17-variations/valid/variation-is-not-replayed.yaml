title: The main line repeats what a variation did
why: The variation moved no card, changed no life total and used no ID of the main line.
requirements: [hypothetical-ids-stay-inside, variations-close]
expect: valid
