title: A special action has no cause, but what follows from it does
why: The suspend line stands alone. The move to exile and the time counter are caused by the card.
requirements: [cause-form, old-values-match]
expect: valid
