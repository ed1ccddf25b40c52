"""The tour: its tables, their goals and their prizes."""
