title: The pregame holds only a keyframe and an incomplete line
why: A body need not record any play.
requirements: [file-layout]
expect: valid
