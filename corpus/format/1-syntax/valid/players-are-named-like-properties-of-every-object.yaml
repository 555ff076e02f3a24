title: Players are named like the properties of every object
why: A name is only a key, whatever it means to the implementation's language.
requirements: [known-players]
expect: valid
