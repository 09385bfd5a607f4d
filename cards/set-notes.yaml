# How sure we are of each set's facts, where that falls short of card scans and two lists.
# A note is shown on the page of each card that the set prints.
dragons: The number of copies rests on one list.
rainbow-apocalypse: The number of copies rests on one list.
first-edition: This is the second print, of 2018, from transcriptions. No scan of that print was seen.
control: This is the Kickstarter print of 2019. The reprint changed some cards.
chaos: This is the Kickstarter print of 2019. The reprint changed some cards.
christmas: What this card does, and its number of copies, rest on one list.
nightmares: What this card does, and its number of copies, rest on one list.
nsfw: >-
  What this card does, and its number of copies, rest on one list, of the newest wording. A box may
  have an older one.
