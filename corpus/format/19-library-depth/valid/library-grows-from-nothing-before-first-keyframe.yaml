title: Before the first keyframe, a card goes second in a library that two cards have entered
why: The size starts at 0 and counts moves even though no keyframe has given it.
requirements: [library-depth]
expect: valid
