title: >-
  My Magical Kittencorn cannot be affected by Magic cards. Can a Magic card make me sacrifice it?
answer: >-
  No. The first edition's Kittencorn is safe from a Magic card that picks it, that hits a group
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
