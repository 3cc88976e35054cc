"""The event log, and the only way to change a game.

A screen holds a `Ledger`, reads `ledger.state`, and passes the ledger to a command in `people`,
`sittings`, `bluff_moves`, `party_moves`, `moves`, `memory_check`, `review`, `notes` or `erasure`.
"""
