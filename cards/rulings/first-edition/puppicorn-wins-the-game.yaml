title: Can Puppicorn be my seventh Unicorn?
answer: >-
  Yes. It comes to you before your Beginning phase, and the win is checked straight away, before any
  beginning-of-turn effect.
tags: [before-the-turn, win]
authority: wiki
source: https://unstablegameswiki.com/index.php?direction=prev&oldid=7596&title=UU_Game_Terminology_-_Winning
base: first-edition
players:
  Ada:
    stable: [Basic Unicorn x6, Sadistic Ritual]
  Bo:
    stable: [Puppicorn]
phase: beginning
expect:
  outcomes: 1
  always:
    - Ada wins; Puppicorn in Ada's stable; Basic Unicorn x6 in Ada's stable
