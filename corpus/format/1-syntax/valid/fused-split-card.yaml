title: A split card is cast fused and destroys two permanents
why: A cast line and a stack entry take the word fused in place of a face.
requirements: [statement-syntax]
expect: valid
