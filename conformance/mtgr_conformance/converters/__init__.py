"""`--impl=files:PATH`: a converter cannot be handed the corpus, so the files that it wrote are judged.

paths -> files -> `survey` (one pass of the reference, watched by `evidence`) -> a verdict for each item (`suite`)
"""
