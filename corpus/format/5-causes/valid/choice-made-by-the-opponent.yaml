title: An object's choice names the opponent who made it
why: An object's choose line may have a cause when that cause is a player.
requirements: [cause-form, cause-exists]
expect: valid
