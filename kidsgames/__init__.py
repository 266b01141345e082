"""Two board games for young children on one tablet.

The public interfaces are the command line, the addresses, the page hooks and the game record,
all in docs/commands.md. The modules of this package are internal.
"""
