title: An object's choice has no cause when its controller makes it
why: The cause of an object's choose line is optional, unlike that of a player's.
requirements: [cause-form, ids-are-live, object-names]
expect: valid
