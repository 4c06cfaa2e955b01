"""The rules, a module for each phase.

After `setup`, `year` lays out the course of the game. In order, a season runs through `selling`,
`placing`, `court` with its `dice`, `soldiers`, `sabotage`, `jobs`, `harvest` and `handover`;
`year_end` follows the harvest. `weather` has that deck, `planning` the bonuses of that variant, and
`goods` the gains that have a limit.
"""
