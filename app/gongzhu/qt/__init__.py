"""What all Qt code shares: tasks, colours, image helpers, sound and start-up."""
