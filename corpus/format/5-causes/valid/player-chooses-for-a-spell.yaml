title: A player's choice is caused by the spell that asks for it
why: A choose line with a player as its subject needs a cause, and that cause may be an ID.
requirements: [cause-form, ids-are-live, object-names]
expect: valid
