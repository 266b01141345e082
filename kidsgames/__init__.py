"""Two board games for young children on one tablet.

docs/commands.md lists the public commands, addresses, formats and Python names. The rest is
internal.
"""
