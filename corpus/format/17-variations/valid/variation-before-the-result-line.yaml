title: A variation closes just before the result line
why: It is closed in time, and the main line's last statement is still the incomplete line.
requirements: [variations-close, game-has-ending]
expect: valid
