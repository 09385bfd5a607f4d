title: Does a forced sacrifice from a Magic card reach the first edition's Magical Kittencorn?
answer: >-
  No. It cannot be affected by Magic cards, so it is safe from one that picks it, that hits a group
  which it is in, or that makes a player pick.
tags: [immunity]
authority: wiki
source: http://unstablegameswiki.com/index.php?title=UU_Game_Terminology_-_Cards
base: first-edition
players:
  Ada:
    hand: [Fireball]
    stable: [Narwhal]
  Bo:
    stable: [Magical Kittencorn]
moves:
  - Ada plays Fireball
expect:
  outcomes: 1
  always:
    - Narwhal in discard; Magical Kittencorn in Bo's stable
