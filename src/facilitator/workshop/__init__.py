"""The event log, people, sittings and access: what every game stands on. It names no game.

A screen holds a `Ledger`, reads `ledger.state`, and passes the ledger to a command.
"""
