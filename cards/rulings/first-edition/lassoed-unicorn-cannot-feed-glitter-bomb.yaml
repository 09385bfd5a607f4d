title: Can I sacrifice the Unicorn that Unicorn Lasso steals to Glitter Bomb?
answer: >-
  No. Both effects happen together, so Glitter Bomb's sacrifice is picked before the stolen Unicorn
  arrives.
tags: [once-per-link, beginning]
authority: wiki
source: http://unstablegameswiki.com/index.php?oldid=20306&title=UU_Game_Terminology_-_Beginning_of_Turn_Phase
base: first-edition
players:
  Ada:
    stable: [Unicorn Lasso, Glitter Bomb]
  Bo:
    stable: [Narwhal, Yay]
phase: beginning
moves:
  - Ada uses Unicorn Lasso
  - Ada uses Glitter Bomb
expect:
  outcomes: 2
  always:
    - Narwhal in Ada's stable; Yay in discard
