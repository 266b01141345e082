"""How much a class list may hold."""

MEGABYTE = 1024 * 1024

MAX_BYTES = 5 * MEGABYTE
# A sheet with one column formatted down to the last row takes over 5 MB.
MAX_WORKBOOK_BYTES = 10 * MEGABYTE
MAX_CHILDREN = 2000
MAX_AGE = 18
MAX_NAME_LENGTH = 100

# These limits stop the reading early, long before the children of a huge file could be counted.
MAX_LINES = 5 * MAX_CHILDREN
MAX_CELLS = 100 * MAX_CHILDREN
MAX_COLUMNS = 256
MAX_SECONDS = 5  # This is CPU time, so that a busy computer refuses no more than an idle one.
MAX_MEMORY = 300 * MEGABYTE
