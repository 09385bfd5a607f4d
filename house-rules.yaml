format: 1
unstable-unicorns:
  base: first-edition
  starting_hand: 3
