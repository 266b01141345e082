"""Running games. A press travels one way: view, Table, rules, store, every view of that table."""
