title: Priority after a keyframe ignores a lost ability
why: The keyframe empties the stack, though the ability never ceased.
requirements: [priority-shows-stack]
expect: valid
