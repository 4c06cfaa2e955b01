"""The rules, a module for each phase.

`year` lays out the course of the game and its seasons. In order, a season runs through `selling`,
`placing`, `court`, `soldiers`, `sabotage`, `jobs`, `harvest` and `handover`; `year_end` follows the
harvest. `planning` has the bonuses of that variant, and `goods` the gains that have a limit.
"""
