title: Clone chooses and copies the token that has not ceased
why: Both the choice and the become-copy line name a live object.
requirements: [ids-are-live]
expect: valid
