title: Day becomes night and a Werewolf transforms
why: Day and night are keyframe entries and night is also an event. A move and a keyframe entry take a face.
requirements: [statement-syntax]
expect: valid
