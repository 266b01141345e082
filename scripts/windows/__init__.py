"""The Windows folder: building its zip, and trying it under Wine."""
