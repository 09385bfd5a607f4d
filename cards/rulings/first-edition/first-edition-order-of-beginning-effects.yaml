title: The old FAQ lets me order my beginning-of-turn effects. Does the order change anything?
answer: >-
  No. That FAQ also says that they are simultaneous. Sadistic Ritual still takes a Unicorn, even if
  you sacrifice it to Glitter Bomb.
tags: [beginning, already-triggered]
authority: publisher
source: https://www.unstableunicorns.com/pages/faqs
base: first-edition
players:
  Ada:
    stable: [Glitter Bomb, Sadistic Ritual, Narwhal]
  Bo:
    stable: [Basic Unicorn]
phase: beginning
moves:
  - Ada uses Glitter Bomb
  - Ada sacrifices Sadistic Ritual
expect:
  outcomes: 1
  always:
    - Sadistic Ritual in discard; Narwhal in discard; Basic Unicorn in discard
